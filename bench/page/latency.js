import { onKey } from './keys.js';

const MAX_FRAMES = 10;
/** Nearer the paddle than this, in logical units, a ball or its effects might change the pixels. */
const CLEARANCE = 110;
const EDGE = 6;

function pixelsOf(x, y, width, height) {
  const context = document.querySelector('[data-part=canvas]').getContext('2d');
  return new Uint32Array(context.getImageData(x, y, width, height).data.buffer);
}

/** Makes a test of whether a box of the canvas has changed since now. */
function watchBox(...box) {
  const before = pixelsOf(...box);
  return () => pixelsOf(...box).some((pixel, i) => pixel !== before[i]);
}

export function wholeCanvas() {
  const { width, height } = document.querySelector('[data-part=canvas]');
  return watchBox(0, 0, width, height);
}

/** Watches only the paddle's left end, and passes over a key if anything else could change it. */
export const paddleEdge = (game) => () => {
  const { paddle, balls, width } = game.inspect();
  const isAtWall = paddle.x < EDGE || paddle.x + paddle.width > width - EDGE;
  if (isAtWall || balls.some(({ y }) => y > paddle.y - CLEARANCE)) return undefined;
  const scale = document.querySelector('[data-part=canvas]').width / width;
  const box = [paddle.x - EDGE, paddle.y, 2 * EDGE, paddle.height];
  return watchBox(...box.map((units) => Math.round(units * scale)));
};

/**
 * Gives a list that grows by the frames from each key press to changed pixels: 1 is the next frame.
 * `watch` is called before the game hears a key, and gives a test for a change.
 */
export function watchLatency(watch) {
  const latencies = [];
  const marker = document.body.appendChild(document.createElement('div'));
  let check;
  // An observer runs after all of a frame's callbacks and before its paint, so it sees what is shown.
  new ResizeObserver(() => check?.()).observe(marker);
  const lookInNextFrame = () =>
    requestAnimationFrame(() => (marker.style.width = `${(marker.offsetWidth % 2) + 1}px`));

  function onKeyDown() {
    const hasChanged = !check && watch();
    if (!hasChanged) return;
    let frames = 0;
    check = () => {
      if (++frames < MAX_FRAMES && !hasChanged()) return lookInNextFrame();
      latencies.push(frames);
      check = undefined;
    };
    lookInNextFrame();
  }
  onKey('keydown', onKeyDown);
  return latencies;
}
