const MAX_NAME_LETTERS = 20;
export const NAME_RULE = `Type a name of 1 to ${MAX_NAME_LETTERS} letters.`;
/** One letter can carry any number of accents, so the letters alone do not bound the size. */
const MAX_NAME_UNITS = 250;

// Joiners, variation selectors and tags stay: emoji, flags and Persian are spelt with them.
const INVISIBLE = /(?![\p{Join_Control}\p{VS}\p{Emoji_Component}])[\p{DI}\p{Cc}\p{Cs}]/gu;
// The blank Braille cell looks like a space, and is the usual way to fake one.
const SPACES = /[\s\u2800]+/g;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** Tidies a typed name. Returns null if nothing can be seen of it, or if it is too long. */
export function readName(typed: unknown): string | null {
  if (typeof typed !== 'string' || typed.length > MAX_NAME_UNITS) return null;
  const name = typed
    .split(SPACES)
    .map((word) => word.replace(INVISIBLE, '').normalize())
    .filter((word) => VISIBLE.test(word))
    .join(' ');
  const letters = [...new Intl.Segmenter().segment(name)].length;
  return letters > 0 && letters <= MAX_NAME_LETTERS ? name : null;
}
