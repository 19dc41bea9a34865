import type { GameTypes } from '@arcade/engine/rules';
import { dequal } from 'dequal/lite';
import { all, listen, windowOf, type Cleanup } from '../cleanup';
import type { Motion, Render } from '../loop/loop';
import type { Session } from '../session';
import { during } from '../store/during';
import { isConcealed } from '../store/selectors';
import type { State } from '../store/state';
import type { Colors, SpriteName } from '../theme';
import { createPalette, type Palette } from './palette';
import { createRenderer } from './renderer';
import type { DrawTarget } from './tiles';

/** Whether a painter that was made for one state is wrong for another. */
function isStale<T extends GameTypes>(last: State<T>, next: State<T>): boolean {
  return (
    last.setup !== next.setup ||
    isConcealed(last) !== isConcealed(next) ||
    last.environment.reducedMotion !== next.environment.reducedMotion ||
    !dequal(last.settings.theme, next.settings.theme) ||
    !dequal(last.settings.labels, next.settings.labels)
  );
}

/** Keeps a canvas sharp at its size, and makes a new renderer when the run, size, theme or images change. */
export class CanvasView<T extends GameTypes> {
  readonly #session: Session<T>;
  readonly #canvas: HTMLCanvasElement;
  /** Setting a canvas's size wipes it, and a host may do that. */
  readonly #wipes: MutationObserver;
  #size = { width: 0, height: 0 };
  #images: DrawTarget['images'] = {};
  #palette?: Palette;
  #colors?: Colors;
  #render?: Render;
  /** The state that was last painted. */
  #state: State<T>;
  #stopWatchingRatio?: Cleanup;

  constructor(session: Session<T>, canvas: HTMLCanvasElement) {
    this.#session = session;
    this.#canvas = canvas;
    this.#state = session.state;
    this.#wipes = new (windowOf(canvas).MutationObserver)(this.#repaint);
  }

  attach(): Cleanup {
    const { store, loop } = this.#session;
    const canvas = this.#canvas;
    const { ResizeObserver } = windowOf(canvas);
    const resizes =
      ResizeObserver &&
      new ResizeObserver(([{ contentRect }]) => {
        this.#size = contentRect;
        this.#repaint();
      });
    resizes?.observe(canvas);
    this.#wipes.observe(canvas, { attributeFilter: ['width', 'height'] });
    this.#watchRatio();
    loop.setRender((fraction, now) => this.#paint(fraction, now));

    return all(
      listen(canvas, 'contextrestored', this.#repaint),
      during(
        store,
        ({ presentation }) => presentation,
        ({ width, height }) => {
          // The box must not depend on the pixel size, or each resize would cause another.
          Object.assign(canvas.style, {
            contain: 'size',
            containIntrinsicSize: `${width}px ${height}px`,
            aspectRatio: `${width}/${height}`,
          });
        },
      ),
      during(
        store,
        ({ settings }) => JSON.stringify(settings.sprites),
        () => this.#loadSprites(),
      ),
      () => {
        loop.setRender(undefined);
        resizes?.disconnect();
        this.#wipes.disconnect();
        this.#stopWatchingRatio?.();
        this.#palette?.remove();
      },
    );
  }

  readonly #repaint = (): void => {
    this.#render = undefined;
    this.#session.loop.repaint();
  };

  #paint(fraction: number, now: number): Motion | undefined {
    const { state } = this.#session;
    if (!this.#render || (state !== this.#state && isStale(this.#state, state)))
      this.#render = this.#createRender(state);
    this.#state = state;
    return this.#render?.(fraction, now);
  }

  #createRender(state: State<T>): Render | undefined {
    const canvas = this.#canvas;
    const { width, height } = this.#size;
    const { presentation, settings } = state;
    // No size means hidden, or a test with no layout, where asking for a context prints an error.
    const context = width && height && canvas.getContext('2d');
    if (!context) return undefined;
    this.#palette ??= createPalette(canvas, () => {
      if (!dequal(this.#palette!.read(this.#state.settings.theme), this.#colors)) this.#repaint();
    });
    const colors = (this.#colors = this.#palette.read(settings.theme));
    const ratio = windowOf(canvas).devicePixelRatio * (canvas.currentCSSZoom ?? 1);
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(height * ratio);
    this.#wipes.takeRecords();
    const scaleX = canvas.width / presentation.width;
    const scaleY = canvas.height / presentation.height;
    const { look } = settings.theme;
    const target = { context, scaleX, scaleY, colors, look, images: this.#images };
    return createRenderer(state, target, width, isConcealed(state));
  }

  #watchRatio(): void {
    const win = windowOf(this.#canvas);
    const query = win.matchMedia?.(`(resolution: ${win.devicePixelRatio}dppx)`);
    this.#stopWatchingRatio?.();
    this.#stopWatchingRatio = listen(query, 'change', () => {
      this.#watchRatio();
      this.#repaint();
    });
  }

  #loadSprites(): Cleanup {
    const loads = Object.entries(this.#session.state.settings.sprites!).map(([name, src]) => {
      const image = Object.assign(new (windowOf(this.#canvas).Image)(), { src });
      this.#images[name as SpriteName] = image;
      return listen(image, 'load', this.#repaint);
    });
    return all(...loads, () => {
      this.#images = {};
      queueMicrotask(this.#repaint);
    });
  }
}
