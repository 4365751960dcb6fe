// A made-up language that shows whether the page is ready for a real one. Each vowel is accented
// and doubled, so a word with a plain vowel was not in the catalogue, and words are a third longer.

const ACUTE = '\u0301';

function translated(entry: unknown): unknown {
  if (typeof entry === 'string')
    return entry.replace(/[aeiou]/g, (vowel) => (vowel + ACUTE).normalize().repeat(2));
  if (typeof entry === 'function') return (...given: unknown[]) => translated(entry(...given));
  if (Array.isArray(entry)) return entry.map(translated);
  if (entry && typeof entry === 'object')
    return Object.fromEntries(
      Object.entries(entry).map(([key, value]) => [key, translated(value)]),
    );
  return entry;
}

export function translateToPseudo(catalogue: object): void {
  Object.assign(catalogue, translated(catalogue));
}
