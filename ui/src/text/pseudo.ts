// A made-up language that shows whether the page is ready for a real one. Each vowel is accented
// and doubled, and a word with none gets an ø. So a word of plain letters was not in the catalogue,
// and words are a third longer.

const ACUTE = '\u0301';

/** A capital on its own names a key or a piece, in any language. */
function word(plain: string): string {
  const accented = plain.replace(/[aeiou]/g, (vowel) => (vowel + ACUTE).normalize().repeat(2));
  return accented !== plain || /^[A-Z]$/.test(plain) ? accented : `${plain}ø`;
}

export const pseudo = (english: string): string => english.replace(/\p{L}+/gu, word);
