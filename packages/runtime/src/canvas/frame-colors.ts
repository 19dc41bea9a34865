import { all, windowOf, type Cleanup } from '../cleanup';
import { applyColors, type ReadTheme } from './colors';
import { withDefaults } from './default-colors';
import { createProbes } from './probes';
import { BLACK, lightness, mix, toCss, WHITE } from './rgb';

/** The lightness, out of 100, against which black and white text have the same contrast. */
const MID_LIGHTNESS = 49.44;

/** Keeps the stylesheet's `--_*` colours on a frame in step with its theme and its page. */
export function colorFrame(frame: HTMLElement, theme?: ReadTheme): Cleanup {
  const { style } = frame;
  const removeTheme = applyColors(frame, theme?.colors);
  const probes = createProbes(frame, ['accent', 'surface', 'text', 'ink'], update);

  function update(): void {
    style.setProperty('--_scheme', probes.hasLightText() ? 'dark' : '');
    const { accent, surface, text, ink } = withDefaults(probes.read());
    const colors = {
      accent,
      surface,
      text,
      ink,
      onAccent: lightness(accent) > MID_LIGHTNESS ? BLACK : WHITE,
      soft: mix(mix(text, 0.35, accent), 0.1, surface),
      ring: mix(accent, 0.55, text),
      faint: mix(text, 0.78, surface),
      edge: mix(text, 0.13, [0, 0, 0, 0]),
    };
    for (const [name, color] of Object.entries(colors))
      style.setProperty(`--_${name}`, toCss(color));
  }

  update();
  // No transition runs under `display: none`, so the colours are read again when the box is back.
  const { ResizeObserver } = windowOf(frame);
  const observer = ResizeObserver && new ResizeObserver(update);
  observer?.observe(probes.holder);
  return all(removeTheme, probes.remove, () => observer?.disconnect());
}
