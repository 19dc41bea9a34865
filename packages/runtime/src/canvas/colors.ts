import { invalid, readOption, type OptionSpecs } from '@arcade/engine/options';
import type { Colors, Look, Theme } from '../theme';

const ACCENT = 'light-dark(#5b4be0,#9a8cff)';
const OWN_ACCENT = `var(--arcade-accent,${ACCENT})`;
/** The lightness, out of 100, past which a shape is lost on the default light or dark field. */
const LIGHTEST = 70;
const DARKEST = 45;

const accentWithin = (lightness: string): string => `lch(from ${OWN_ACCENT} ${lightness} c h)`;
const ON_LIGHT = /* @__PURE__ */ accentWithin(`min(l,${LIGHTEST})`);
const ON_DARK = /* @__PURE__ */ accentWithin(`max(l,${DARKEST})`);
const tint = (percent: number, base: string, accent = OWN_ACCENT): string =>
  `color-mix(in srgb,${accent} ${percent}%,${base})`;
const TEXT = 'light-dark(#211d38,#f1efff)';

/** The default of each `--arcade-*` variable. */
const COLORS: Record<string, string> = {
  accent: ACCENT,
  surface: `light-dark(${tint(3, '#fff')},${tint(10, '#17171f')})`,
  text: TEXT,
  field: `light-dark(${tint(9, '#fff', ON_LIGHT)},${tint(6, '#0a0a10')})`,
  grid: `light-dark(${tint(14, '#fff', ON_LIGHT)},${tint(11, '#0a0a10')})`,
  ink: TEXT,
  wall: 'light-dark(#7b7a94,#6c6b86)',
  player: `light-dark(${ON_LIGHT},${ON_DARK})`,
  ball: 'light-dark(#2d2850,#fff)',
  food: '#f4495d',
  danger: 'light-dark(#a8231d,#ff7a59)',
  bonus: '#f5a90f',
  'block-1': '#ff7557',
  'block-2': '#35b6ee',
  'block-3': '#f7b733',
  'block-4': '#1cb8a4',
  'block-5': '#f267ab',
  'block-6': '#b0d038',
  'block-7': '#8f7bff',
};

export const COLOR_NAMES = /* @__PURE__ */ Object.keys(COLORS);

const LOOK: OptionSpecs<Look> = {
  radius: { default: 0.24, min: 0, max: 0.5, fractional: true },
  gap: { default: 0.07, min: 0, max: 0.5, fractional: true },
  shade: { default: 0.5, min: 0, max: 1, fractional: true },
  glow: { default: false },
  outline: { default: false },
  patterns: { default: false },
};

/** A theme that has been checked: a whole look, and the colours that it sets, by variable. */
export interface ReadTheme {
  look: Look;
  colors: Record<string, string>;
}

/** A colour in CSS: its variable, or its default. */
export const cssColor = (name: string): string => `var(--arcade-${name},${COLORS[name]})`;

/** Works out one game's theme. Throws an error that names a bad value. */
export function readTheme(theme: Theme = {}, game: string, inBrowser: boolean): ReadTheme {
  const { games, ...shared } = theme;
  const { blocks, ...rest } = { ...shared, ...games?.[game] };
  const given: Record<string, unknown> = rest;
  if (blocks !== undefined) {
    if (!Array.isArray(blocks) || !blocks.length)
      throw invalid('theme.blocks', blocks, 'expected a list of colours');
    for (let index = 0; index < 7; index++)
      given[`block-${index + 1}`] = blocks[index % blocks.length];
  }

  const look: Record<string, unknown> = {};
  for (const [name, spec] of Object.entries(LOOK))
    look[name] = readOption<unknown>(`theme.${name}`, spec, given[name] ?? spec.default);

  const colors: Record<string, string> = {};
  for (const [name, color] of Object.entries(given)) {
    if (name in LOOK || color === undefined) continue;
    if (!(name in COLORS)) throw invalid(`theme.${name}`, color, 'themes have no such value');
    if (
      typeof color !== 'string' ||
      (inBrowser && globalThis.CSS?.supports?.('color', color) === false)
    )
      throw invalid(`theme.${name}`, color, 'expected a CSS colour');
    colors[name] = color;
  }
  // An accent that was chosen together with its field needs no adjusting.
  if (colors.field && colors.accent) colors.player ??= OWN_ACCENT;
  return { look: look as unknown as Look, colors };
}

/** Sets a theme's variables on an element, and returns a function that takes them off. */
export function applyColors({ style }: HTMLElement, { colors }: ReadTheme): () => void {
  for (const name in colors) style.setProperty(`--arcade-${name}`, colors[name]);
  return () => {
    for (const name in colors) style.removeProperty(`--arcade-${name}`);
  };
}

/** Gathers resolved colours, in the order of `COLOR_NAMES`. */
export function toColors(values: string[]): Colors {
  const named = Object.fromEntries(COLOR_NAMES.map((name, index) => [name, values[index]]));
  return { ...named, blocks: values.slice(-7) } as unknown as Colors;
}
