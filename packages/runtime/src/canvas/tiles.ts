import type { Colors, Look, SpriteName } from '../theme';
import type { Scene, TileStyle } from './scene';

/** Below this many device pixels a tile is a plain rectangle: shading would only blur it. */
const MIN_SHADED = 6;
/** A painter that draws ever new sizes must not fill the memory. */
const MAX_CACHED = 300;

/** Marks in a box from -2 to 2: a dot, bars, a slash, a plus, a square and a cross. */
const PATTERNS = [
  'M0 0h.1',
  'M-2 0h4',
  'M0-2v4',
  'M-2 2 2-2',
  'M-2 0h4M0-2v4',
  'M-2-2h4v4h-4z',
  'M-2-2 2 2M-2 2 2-2',
];

type Brushes = Pick<Scene<never>, 'tile' | 'fill' | 'sprite'>;

/** A canvas, with the scale, theme and images to draw on it in. */
export interface DrawTarget {
  context: CanvasRenderingContext2D;
  /** Device pixels for each logical unit. */
  scaleX: number;
  scaleY: number;
  colors: Colors;
  look: Look;
  images: Partial<Record<SpriteName, HTMLImageElement>>;
}

/** Gives the tile that is traced a darker lip, below a face that is lit from above. */
function shade(
  context: CanvasRenderingContext2D,
  color: string,
  strength: number,
  traceFace: () => void,
): void {
  const light = context.createLinearGradient(0, 0, 0, context.canvas.height * 0.8);
  light.addColorStop(0, '#fff9');
  light.addColorStop(1, '#fff0');
  const fill = (style: string | CanvasGradient, alpha: number): void => {
    context.globalAlpha = alpha;
    context.fillStyle = style;
    context.fill();
  };
  fill('#0006', strength);
  traceFace();
  fill(color, 1);
  fill(light, strength);
  context.globalAlpha = 1;
}

function drawTile(
  { context: parent, colors, look }: DrawTarget,
  width: number,
  height: number,
  color: string,
  { round, pattern }: TileStyle,
): HTMLCanvasElement {
  const canvas = Object.assign(parent.canvas.ownerDocument.createElement('canvas'), {
    width,
    height,
  });
  const context = canvas.getContext('2d')!;
  const side = Math.min(width, height);
  const gap = round ? 0 : Math.round(side * look.gap);
  const inset = gap >> 1;
  const line = Math.max(1, Math.round(side / 12));
  const radius = side * (round && look.radius ? 0.5 : look.radius);
  const trace = (lift: number): void => {
    context.beginPath();
    context.roundRect(inset, inset, width - gap, height - gap - lift, radius);
  };

  trace(0);
  context.clip();
  context.fillStyle = context.shadowColor = color;
  context.globalAlpha = look.glow ? 0.3 : 1;
  context.fill();
  context.globalAlpha = 1;
  if (look.glow || look.outline) {
    context.shadowBlur = look.glow ? side / 3 : 0;
    context.strokeStyle = look.glow ? color : colors.ink;
    context.lineWidth = line * 2;
    context.stroke();
    context.shadowBlur = 0;
  }
  if (look.shade) shade(context, color, look.shade, () => trace(Math.round(side / 9)));
  if (look.patterns && pattern !== undefined) {
    context.setTransform(
      side / 11,
      0,
      0,
      side / 11,
      inset + (width - gap) / 2,
      inset + (height - gap) / 2,
    );
    context.strokeStyle = colors.field;
    context.lineWidth = pattern % 7 ? 1.2 : 3.4;
    context.lineCap = 'round';
    context.stroke(new Path2D(PATTERNS[pattern % 7]));
  }
  return canvas;
}

export function createBrushes(target: DrawTarget): Brushes {
  const { context, scaleX, scaleY, images, look } = target;
  const cache = new Map<string, HTMLCanvasElement>();

  function sprite(name: SpriteName, x: number, y: number, width: number, height: number): boolean {
    const image = images[name];
    if (!image?.complete || !image.naturalWidth) return false;
    const fit = Math.min(width / image.naturalWidth, height / image.naturalHeight);
    const w = image.naturalWidth * fit;
    const h = image.naturalHeight * fit;
    context.drawImage(image, x + (width - w) / 2, y + (height - h) / 2, w, h);
    return true;
  }

  function block(
    x: number,
    y: number,
    width: number,
    height: number,
    color: string,
    style?: TileStyle,
  ): void {
    const left = Math.round(x * scaleX);
    const top = Math.round(y * scaleY);
    let w = Math.max(1, Math.round((x + width) * scaleX) - left);
    let h = Math.max(1, Math.round((y + height) * scaleY) - top);
    const side = Math.min(w, h);
    if (!style || !(side >= MIN_SHADED)) {
      if (style && look.gap && side > 2 && !style.round) [w, h] = [w - 1, h - 1];
      context.fillStyle = color;
      context.fillRect(left / scaleX, top / scaleY, w / scaleX, h / scaleY);
      return;
    }
    const key = `${w} ${h} ${color} ${style.pattern} ${style.round}`;
    if (!cache.has(key)) {
      if (cache.size > MAX_CACHED) cache.clear();
      cache.set(key, drawTile(target, w, h, color, style));
    }
    context.drawImage(cache.get(key)!, left / scaleX, top / scaleY, w / scaleX, h / scaleY);
  }

  return {
    sprite,
    fill: block,
    tile(x, y, width, height, color, style = {}) {
      if (!style.sprite || !sprite(style.sprite, x, y, width, height))
        block(x, y, width, height, color, style);
    },
  };
}
