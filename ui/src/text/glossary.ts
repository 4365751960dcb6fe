import { text } from '.';

/** The first of the game's terms that the sentences use, with its meaning. */
export function termIn(sentences: string[]): { term: string; meaning: string } | undefined {
  const plain = (words: string): string => words.toLowerCase().replaceAll('-', ' ');
  const terms = Object.values(text.help.terms);
  return sentences.flatMap((sentence) =>
    terms.filter(({ term }) => plain(sentence).includes(plain(term))),
  )[0];
}
