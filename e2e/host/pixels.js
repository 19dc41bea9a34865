/** A copy of a canvas's pixels. Reading the canvas itself would change how the browser paints it. */
export function readPixels(canvas) {
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** How many pixels there are of each opaque colour, by `r,g,b`, the most common first. */
export function countColors(canvas) {
  const { data } = readPixels(canvas);
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4) {
    const color = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    if (data[at + 3] === 255) counts.set(color, (counts.get(color) ?? 0) + 1);
  }
  const name = (color) => [color >> 16, (color >> 8) & 255, color & 255].join();
  return Object.fromEntries(
    [...counts].sort((a, b) => b[1] - a[1]).map(([color, count]) => [name(color), count]),
  );
}

/** The same count for a screenshot, given as a PNG in base 64. It leaves out the rare colours. */
export async function countScreenshotColors(png) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  return Object.fromEntries(Object.entries(countColors(image)).slice(0, 50));
}

/** The most that a channel may be off without being seen. */
const UNSEEN = 12;

/**
 * The places at which one picture differs visibly from another. A smoothed edge comes out a little
 * differently under a clip, so a pixel may be any blend of those around it.
 */
export function differences(a, b) {
  const row = b.width * 4;
  const around = [-row - 4, -row, -row + 4, -4, 0, 4, row - 4, row, row + 4];
  const places = [];
  for (let at = 0; at < a.data.length; at++) {
    const value = a.data[at];
    if (value === b.data[at]) continue;
    const near = around.map((offset) => b.data[at + offset] ?? b.data[at]);
    if (value >= Math.min(...near) - UNSEEN && value <= Math.max(...near) + UNSEEN) continue;
    places.push(`${(at >> 2) % a.width},${Math.floor(at / row)}`);
    at |= 3;
  }
  return places;
}

/** Clears a canvas, so that its game paints all of it anew, and gives the places that changed. */
export async function stalePixels(canvas) {
  const before = readPixels(canvas);
  canvas.setAttribute('width', canvas.width);
  await Promise.resolve();
  return differences(before, readPixels(canvas));
}
