import type { Colors } from '../theme';
import { applyColors, type ReadTheme } from './colors';
import { COLOR_NAMES, withDefaults } from './default-colors';
import { createProbes } from './probes';
import { toCss } from './rgb';

/** Turns a theme's CSS colours into ones that a canvas accepts. */
export interface Palette {
  read(theme: ReadTheme): Colors;
  remove(): void;
}

/** Reads the colours that apply beside a canvas, and reports any change in them. */
export function createPalette(canvas: HTMLElement, onChange: () => void): Palette {
  const probes = createProbes(canvas.parentNode!, COLOR_NAMES, onChange);
  let removeColors: (() => void) | undefined;
  return {
    read(theme) {
      removeColors?.();
      removeColors = applyColors(probes.holder, theme.colors);
      // In a layout of the host's own, the light text may begin inside the frame.
      const scope = canvas.closest<HTMLElement>('[data-part=frame]') ?? probes.holder;
      scope.style.colorScheme = probes.hasLightText() ? 'dark' : '';
      const colors = withDefaults(probes.read());
      const named = COLOR_NAMES.map((name) => [name, toCss(colors[name])]);
      return { ...Object.fromEntries(named), blocks: named.slice(-7).map(([, color]) => color) };
    },
    remove: probes.remove,
  };
}
