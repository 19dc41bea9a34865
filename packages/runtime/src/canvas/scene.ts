import type { GameTypes } from '@arcade/engine/rules';
import type { Setup } from '../definition';
import type { CommonLabels } from '../labels';
import type { Colors, Look, SpriteName } from '../theme';

/** A rectangle in logical units, by its top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How one tile differs from the theme's usual ones. */
export interface TileStyle {
  /** Which of seven patterns (0 to 6) marks it, in themes that have patterns. */
  pattern?: number;
  /** The host's image to draw in its place, if there is one. */
  sprite?: SpriteName;
  /** Makes it a disc or a pill, with no gap around it. Themes with square corners keep them. */
  round?: boolean;
}

/** Short decorations, drawn over the picture. All end within a second and heed reduced motion. */
export interface Effects {
  /** Throws a handful of particles out from a point. */
  burst(x: number, y: number, color: string): void;
  /** Lights a box and fades. At most three a second are shown. */
  flash(box: Box, color: string): void;
  /** Floats a line of text up from a point. A number is shown as points gained. */
  popup(text: string | number, x: number, y: number): void;
  /** Jolts the field. */
  shake(): void;
}

/** What a painter draws with. A new run, size or theme brings a new scene and a new painter. */
export interface Scene<T extends GameTypes> extends Setup<T> {
  /** Scaled to logical units. */
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** The size of a device pixel, in logical units. */
  pixel: number;
  world: T['world'];
  /** The theme's colours, resolved to what a canvas accepts. `blocks` has seven. */
  colors: Colors;
  look: Look;
  labels: CommonLabels & T['labels'];
  reducedMotion: boolean;
  effects: Effects;
  /** Draws a block in the theme's look, on whole device pixels. It is cached, so it is cheap. */
  tile(x: number, y: number, width: number, height: number, color: string, style?: TileStyle): void;
  /** Fills a plain rectangle on whole device pixels, so that neighbours meet with no seam. */
  fill(x: number, y: number, width: number, height: number, color: string): void;
  /** Fits the host's image into a box. Returns false, and draws nothing, if there is none. */
  sprite(name: SpriteName, x: number, y: number, width: number, height: number): boolean;
  /** Has this box's background painted afresh before the next `foreground`. */
  damage(x: number, y: number, width: number, height: number): void;
}

/**
 * Draws one run. A paint calls `update`, then `background` for each damaged box, then `foreground`.
 * A painter with no `background` has the whole field cleared for it each time.
 */
export interface Painter<T extends GameTypes> {
  /** Hears each event before the next paint: the place to start effects and report damage. */
  onEvent?(event: T['event']): void;
  /** Reports still things that have changed, with `damage`. Returns false if nothing needs painting. */
  update?(): boolean;
  /** Paints the still things that touch `area`. It is clipped, and already has the field's colour. */
  background?(area: Box): void;
  /**
   * Paints the moving things. If there is a `background`, it reports with `damage` each box that it
   * draws in. `fraction` is how far to draw them from where they were a step ago (0) to where they
   * are (1); at some speeds it strays a little outside. Returns true while something glides and so
   * needs every frame.
   */
  foreground(fraction: number): boolean | void;
}
