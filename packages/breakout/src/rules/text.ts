import { glyph } from './font';

const MAX_TEXT_LENGTH = 64;
const FONT_ROWS = 5;
/** Words are cut only where that makes the text this many times larger. */
const CUT_GAIN = 1.8;
/** The colours' letters, in the order that rows and letters take them. */
export const RAINBOW = 'PRYGTBV';
/** Text this short is striped row by row; in longer text each letter has one colour, to be read. */
const STRIPED_LENGTH = 4;

/** What keyboards and word processors write for the font's characters, and Unicode does not fold. */
const LOOKALIKES: Record<string, string> = {
  '‘': "'",
  '’': "'",
  '´': "'",
  '`': "'",
  '“': '"',
  '”': '"',
  '‚': "'",
  '„': '"',
  '«': '"',
  '»': '"',
  '‐': '-',
  '−': '-',
  '–': '-',
  '—': '-',
  '¡': '!',
  '¿': '?',
  Æ: 'AE',
  Œ: 'OE',
  Ø: 'O',
  Ł: 'L',
  Đ: 'D',
};

/** Folds case, accents and spacing, and drops invisible marks. A line break stays one. */
export function readText(value: unknown): string {
  if (Number.isFinite(value)) value = String(value);
  if (typeof value !== 'string') throw new Error('expected text');
  const tooLong = `the limit is ${MAX_TEXT_LENGTH} characters`;
  if (value.length > MAX_TEXT_LENGTH * 100) throw new Error(tooLong);
  let text = '';
  for (const character of value.normalize()) {
    // Unicode would take a lone accent apart into a space and a mark.
    const folded = (LOOKALIKES[character] ?? character)
      .normalize('NFKD')
      .toUpperCase()
      .replace(/[\p{M}\p{Cf}]/gu, '')
      .replace(/./gu, (letter) => LOOKALIKES[letter] ?? letter);
    if (![...folded.trim()].every(glyph))
      throw new Error(`the font has no "${character}"; draw it with levels instead`);
    text += folded;
  }
  text = text.trim().replace(/\s+/g, (space) => (/[\r\n]/.test(space) ? '\n' : ' '));
  if (!text) throw new Error('expected something to spell');
  if (text.length > MAX_TEXT_LENGTH) throw new Error(tooLong);
  return text;
}

/** Breaks text into lines of at most `length` characters, between words wherever it can. */
const wrap = (text: string, length: number): string[] =>
  text.match(new RegExp(`\\S.{0,${length - 1}}(?!\\S)|\\S{${length}}`, 'g'))!.map((l) => l.trim());

/** Spells clean text as a level's rows, in the lines that best fill a box of this shape. */
export function spell(text: string, aspect: number): string[] {
  const glyphs = new Map([...text].map((character) => [character, glyph(character)!]));
  const widthOf = (line: string): number =>
    [...line].reduce((sum, character) => sum + glyphs.get(character)![0].length + 1, -1);
  const longestWord = Math.max(...text.split(/\s/).map((word) => word.length));

  let lines: string[] = [];
  let bestSize = 0;
  for (let length = text.length; length > 0; length--) {
    const candidate = wrap(text, length);
    const size =
      Math.min(
        aspect / Math.max(...candidate.map(widthOf)),
        1 / (candidate.length * (FONT_ROWS + 1) - 1),
      ) / (length < longestWord ? CUT_GAIN : 1);
    if (size > bestSize) {
      lines = candidate;
      bestSize = size;
    }
  }

  const width = Math.max(...lines.map(widthOf));
  let count = 0;
  const rows = lines.flatMap((line) => {
    const letters = [...line].map((character) => {
      const color = text.length > STRIPED_LENGTH ? RAINBOW[count % RAINBOW.length] : '#';
      if (character !== ' ') count++;
      return glyphs.get(character)!.map((row) => row.replaceAll('#', color));
    });
    const indent = '.'.repeat((width - widthOf(line)) / 2);
    return Array.from({ length: FONT_ROWS + 1 }, (_, row) =>
      (indent + letters.map((letter) => letter[row] ?? '').join('.')).padEnd(width, '.'),
    );
  });
  return rows.slice(0, -1);
}
