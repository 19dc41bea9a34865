/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type Rgb = readonly [red: number, green: number, blue: number, alpha: number];

export const WHITE: Rgb = [255, 255, 255, 1];
export const BLACK: Rgb = [0, 0, 0, 1];

const clamp = (channel: number): number => Math.max(0, Math.min(255, channel));

function mapChannels(alpha: number, channel: (index: number) => number): Rgb {
  return [clamp(channel(0)), clamp(channel(1)), clamp(channel(2)), alpha];
}

/** An opaque colour from a number such as `0x5b4be0`. */
export const hex = (value: number): Rgb => [value >> 16, (value >> 8) & 255, value & 255, 1];

/** Reads a computed colour in sRGB, which browsers write as `rgb()` or as `color(srgb)`. */
export function parseRgb(computed: string): Rgb {
  const numbers = computed.match(/none|-?[\d.]+(e-?\d+)?/g)?.map((text) => Number(text) || 0) ?? [];
  const scale = computed.startsWith('color') ? 255 : 1;
  return mapChannels(numbers[3] ?? 1, (index) => (numbers[index] ?? 0) * scale);
}

/** Only a see-through colour is written as `rgba`, since a field of that kind costs a frame more. */
export function toCss([red, green, blue, alpha]: Rgb): string {
  const channels = [red, green, blue].map(Math.round);
  return alpha < 1 ? `rgba(${channels},${alpha})` : `rgb(${channels})`;
}

/** Mixes a share, from 0 to 1, of one colour into another, as `color-mix(in srgb)` does. */
export function mix(color: Rgb, share: number, base: Rgb): Rgb {
  const weight = color[3] * share;
  const alpha = weight + base[3] * (1 - share);
  const part = alpha && weight / alpha;
  return mapChannels(alpha, (index) => color[index] * part + base[index] * (1 - part));
}

/** How light a colour looks, up to 100: the L of CIE Lab. */
export function lightness(color: Rgb): number {
  const [red, green, blue] = color.map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 116 * Math.cbrt(0.2126 * red + 0.7152 * green + 0.0722 * blue) - 16;
}

/** Moves all channels alike, which keeps the hue, until the lightness has reached a limit. */
export function shiftTo(color: Rgb, limit: number, step: 1 | -1): Rgb {
  while ((limit - lightness(color)) * step > 0)
    color = mapChannels(color[3], (index) => color[index] + step);
  return color;
}
