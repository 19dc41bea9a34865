import { all, listen, windowOf, type Cleanup } from '../cleanup';
import { forScheme } from './colors';
import { lightness, parseRgb, type Rgb } from './rgb';

/** Text lighter than this, out of 100, means that the page is dark. */
const LIGHT_TEXT = 65;
/** A colour that no host picks, so that setting or removing a variable always changes its probe. */
const UNSET = '#1234';

/** What the page says about colour at one place. */
export interface PageColors {
  isDark: boolean;
  /** The `--arcade-*` variables that hold a colour. */
  given: Record<string, Rgb>;
}

export interface Probes {
  /** The element that the probes inherit from. */
  holder: HTMLElement;
  /** Many dark pages never declare `color-scheme`, but all of them have light text. */
  hasLightText(): boolean;
  read(): PageColors;
  remove: Cleanup;
}

/**
 * Keeps a hidden element for each named colour. Each has a brief transition, whose end reports any
 * change, by a variable, a class or a media query, with no polling. They are in a closed shadow root,
 * away from the page's rules and from scripts that fail on a computed colour that is not rgb.
 */
export function createProbes(
  parent: ParentNode & Node,
  names: string[],
  onChange: () => void,
): Probes {
  const holder = (parent.ownerDocument as Document).createElement('span');
  const win = windowOf(holder);
  const shadow = holder.attachShadow({ mode: 'closed' });
  holder.style.cssText = 'position:absolute;visibility:hidden;width:1px;color:inherit!important';

  function addProbe(style: string): HTMLElement {
    const probe = shadow.appendChild(win.document.createElement('span'));
    probe.style.cssText = `forced-color-adjust:none;${style}`;
    return probe;
  }

  // With `step-start`, a probe has its new colour from the start of the transition.
  const [pageText, schemeText] = [
    'inherit',
    'CanvasText',
    ...names.map((name) => `var(--arcade-${name},${UNSET})`),
  ].map((color) => addProbe(`color:${color};transition:color 1ms step-start`));
  const converter = addProbe('');
  const colorOf = (probe: HTMLElement): string => win.getComputedStyle(probe).color;

  /** Has the browser turn any colour into sRGB. Gives nothing for what it does not take as one. */
  function toRgb(color: string): Rgb | undefined {
    converter.style.color = '';
    converter.style.color = `color-mix(in srgb,${color} 100%,red)`;
    return converter.style.color ? parseRgb(colorOf(converter)) : undefined;
  }

  function isLight(probe: HTMLElement): boolean {
    const color = toRgb(colorOf(probe));
    return !!color && lightness(color) > LIGHT_TEXT;
  }

  parent.append(holder);
  return {
    holder,
    hasLightText: () => isLight(pageText),
    read() {
      const isDark = isLight(pageText) || isLight(schemeText);
      const style = win.getComputedStyle(holder);
      const given: PageColors['given'] = {};
      for (const name of names) {
        const value = style.getPropertyValue(`--arcade-${name}`);
        const color = value && toRgb(forScheme(value, isDark));
        if (color) given[name] = color;
      }
      return { isDark, given };
    },
    remove: all(
      listen(shadow, 'transitionend', (event) => {
        event.stopPropagation();
        onChange();
      }),
      () => holder.remove(),
    ),
  };
}
