import { invalid, readOption, type OptionSpecs } from '@arcade/engine/options';
import type { Look, Theme } from '../theme';
import { COLOR_NAMES } from './default-colors';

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

/** Writes each `light-dark()` as a mix that is all one side, which older browsers can read too. */
export function forScheme(color: string, isDark: boolean): string {
  return color.replace(/light-dark\(/gi, `color-mix(in srgb,${isDark ? 0 : 100}% `);
}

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
    if (!COLOR_NAMES.includes(name))
      throw invalid(`theme.${name}`, color, 'themes have no such value');
    if (
      typeof color !== 'string' ||
      (inBrowser && globalThis.CSS?.supports?.('color', forScheme(color, false)) === false)
    )
      throw invalid(`theme.${name}`, color, 'expected a CSS colour');
    colors[name] = color;
  }
  // An accent that was chosen together with its field needs no adjusting.
  if (colors.field && colors.accent) colors.player ??= 'var(--arcade-accent)';
  return { look: look as unknown as Look, colors };
}

/** Sets a theme's variables on an element, and returns a function that takes them off. */
export function applyColors({ style }: HTMLElement, colors: ReadTheme['colors'] = {}): () => void {
  for (const name in colors) style.setProperty(`--arcade-${name}`, colors[name]);
  return () => {
    for (const name in colors) style.removeProperty(`--arcade-${name}`);
  };
}
