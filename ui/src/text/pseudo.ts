// A made-up language that shows whether the page is ready for a real one. Each vowel is accented
// and doubled, and a word with none gets an ø. So a word of plain letters was not in the catalogue,
// and words are a third longer.

const ACUTE = '\u0301';
/** Stands in for an argument, to show whether a sentence repeats it. */
const STAND_IN = '\ue000';

type Sentence = (...given: unknown[]) => unknown;

/** A capital on its own names a key or a piece, in any language. */
function word(plain: string): string {
  const accented = plain.replace(/[aeiou]/g, (vowel) => (vowel + ACUTE).normalize().repeat(2));
  return accented !== plain || /^[A-Z]$/.test(plain) ? accented : `${plain}ø`;
}

function repeats(sentence: Sentence, given: unknown[], index: number): boolean {
  try {
    const probed = sentence(...given.map((value, at) => (at === index ? STAND_IN : value)));
    return String(probed).includes(STAND_IN);
  } catch {
    // It looks the argument up.
    return false;
  }
}

/** The words that a sentence is handed and repeats stay as they came, as in a real translation. */
function translatedSentence(sentence: Sentence, given: unknown[]): unknown {
  const handed = given.filter(
    (value, index) => typeof value === 'string' && repeats(sentence, given, index),
  );
  return translated(sentence(...given), handed.join(' ').match(/\p{L}+/gu) ?? []);
}

function translated(entry: unknown, kept: string[] = []): unknown {
  if (typeof entry === 'string')
    return entry.replace(/\p{L}+/gu, (plain) => (kept.includes(plain) ? plain : word(plain)));
  if (typeof entry === 'function')
    return (...given: unknown[]) => translatedSentence(entry as Sentence, given);
  if (Array.isArray(entry)) return entry.map((value) => translated(value, kept));
  if (entry && typeof entry === 'object')
    return Object.fromEntries(
      Object.entries(entry).map(([key, value]) => [key, translated(value, kept)]),
    );
  return entry;
}

export function translateToPseudo(catalogue: object): void {
  Object.assign(catalogue, translated(catalogue));
}
