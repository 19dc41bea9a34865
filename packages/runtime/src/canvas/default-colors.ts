import type { PageColors } from './probes';
import { hex, mix, shiftTo, WHITE, type Rgb } from './rgb';

/** The lightness, out of 100, past which a shape is lost on the default light or dark field. */
const LIGHTEST = 70;
const DARKEST = 45;

const BLOCKS = [0xff7557, 0x35b6ee, 0xf7b733, 0x1cb8a4, 0xf267ab, 0xb0d038, 0x8f7bff];

function defaults(isDark: boolean, ownAccent?: Rgb): Record<string, Rgb> {
  const byScheme = (light: number, dark: number): Rgb => hex(isDark ? dark : light);
  const accent = ownAccent ?? byScheme(0x5b4be0, 0x9a8cff);
  const player = isDark ? shiftTo(accent, DARKEST, 1) : shiftTo(accent, LIGHTEST, -1);
  const text = byScheme(0x211d38, 0xf1efff);
  return {
    accent,
    surface: isDark ? mix(accent, 0.1, hex(0x17171f)) : mix(accent, 0.03, WHITE),
    text,
    field: isDark ? mix(accent, 0.06, hex(0x0a0a10)) : mix(player, 0.09, WHITE),
    grid: isDark ? mix(accent, 0.11, hex(0x0a0a10)) : mix(player, 0.14, WHITE),
    ink: text,
    wall: byScheme(0x7b7a94, 0x6c6b86),
    player,
    ball: byScheme(0x2d2850, 0xffffff),
    food: hex(0xf4495d),
    danger: byScheme(0xa8231d, 0xff7a59),
    bonus: hex(0xf5a90f),
    ...Object.fromEntries(BLOCKS.map((color, index) => [`block-${index + 1}`, hex(color)])),
  };
}

/** The name of each `--arcade-*` colour. The seven blocks are last. */
export const COLOR_NAMES = /* @__PURE__ */ Object.keys(/* @__PURE__ */ defaults(false));

/** Every colour, by name: the page's own, or the default for its scheme and its accent. */
export function withDefaults({ isDark, given }: PageColors): Record<string, Rgb> {
  return { ...defaults(isDark, given.accent), ...given };
}
