import { listen, windowOf } from '../cleanup';
import type { Colors } from '../theme';
import { applyColors, COLOR_NAMES, cssColor, toColors, type ReadTheme } from './colors';

/** Page text lighter than this, out of 100, means that the page is dark. */
const LIGHT_TEXT = 65;

/** Turns a theme's CSS colours into ones that a canvas accepts. */
export interface Palette {
  read(theme: ReadTheme): Colors;
  remove(): void;
}

/**
 * Keeps a hidden element for each colour, so that the browser resolves it. Each has a brief
 * transition, whose end reports any change, by a variable, a class or a media query, with no polling.
 */
export function createPalette(canvas: HTMLElement, onChange: () => void): Palette {
  const win = windowOf(canvas);
  const holder = win.document.createElement('span');
  holder.style.cssText = 'position:absolute;visibility:hidden';
  const [pageText, ...probes] = ['inherit', ...COLOR_NAMES.map(cssColor)].map((color) => {
    const probe = holder.appendChild(win.document.createElement('span'));
    probe.style.cssText = `color:${color}!important;background:lch(from currentColor l 0 0);forced-color-adjust:none;transition:color 1ms!important`;
    return probe;
  });
  canvas.after(holder);
  listen(holder, 'transitionend', (event) => {
    event.stopPropagation();
    onChange();
  });

  let removeColors: (() => void) | undefined;
  return {
    read(theme) {
      removeColors?.();
      removeColors = applyColors(holder, theme);
      // Many dark pages never declare `color-scheme`, but all of them have light text.
      const lightness = parseFloat(win.getComputedStyle(pageText).backgroundColor.slice(4));
      const scope = canvas.closest<HTMLElement>('[data-part=frame]') ?? holder;
      scope.style.colorScheme = lightness > LIGHT_TEXT ? 'dark' : '';
      return toColors(probes.map((probe) => win.getComputedStyle(probe).color));
    },
    remove: () => holder.remove(),
  };
}
