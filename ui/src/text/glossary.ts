import { text } from '.';

/** The first of the game's terms that the sentences use, with its meaning. */
export function termIn(sentences: string[]): [string, string] | undefined {
  const plain = (words: string): string => words.toLowerCase().replaceAll('-', ' ');
  for (const sentence of sentences) {
    const found = text.help.terms.find(([term]) => plain(sentence).includes(plain(term)));
    if (found) return [found[0], found[1]];
  }
}
