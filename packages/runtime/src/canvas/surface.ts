import type { GameTypes } from '@arcade/engine/rules';
import { dequal } from 'dequal/lite';
import { all, listen, windowOf, type Cleanup } from '../cleanup';
import { clockOf } from '../clock';
import { attachPointer } from '../input/pointer';
import { watchPresence } from '../presence';
import { schedulerOf } from '../scheduler';
import type { Paint, Session } from '../session';
import { during } from '../store';
import type { Colors, SpriteName } from '../theme';
import { createPalette, type Palette } from './palette';
import { createPicture } from './picture';
import type { Easel } from './tiles';

/** Keeps a canvas sharp at its size, and starts the picture afresh when anything behind it changes. */
function createSurface<T extends GameTypes>(
  session: Session<T>,
  canvas: HTMLCanvasElement,
): { paint: Paint<T>; stop: Cleanup } {
  const { details, store } = session;
  const win = windowOf(canvas);
  let images: Easel['images'] = {};
  let palette: Palette | undefined;
  let colors: Colors;
  let picture: Paint<T> | undefined;
  /** What the picture was made for. */
  let made: Partial<typeof details> = {};
  let size = { width: 0, height: 0 };
  let stopWatchingRatio: Cleanup | undefined;

  function repaint(): void {
    picture = undefined;
    session.sync();
  }

  function watchRatio(): void {
    stopWatchingRatio?.();
    const query = win.matchMedia?.(`(resolution: ${win.devicePixelRatio}dppx)`);
    stopWatchingRatio = listen(query, 'change', () => {
      watchRatio();
      repaint();
    });
  }

  function makePicture(): Paint<T> | undefined {
    const { stage, settings } = (made = { ...details });
    // No size means hidden, or a test with no layout, where asking for a context prints an error.
    const context = size.width && size.height && canvas.getContext('2d');
    if (!context) return undefined;
    palette ??= createPalette(canvas, () => {
      if (!dequal(palette!.read(details.settings.theme), colors)) repaint();
    });
    colors = palette.read(settings.theme);
    const ratio = win.devicePixelRatio * (canvas.currentCSSZoom ?? 1);
    canvas.width = Math.round(size.width * ratio);
    canvas.height = Math.round(size.height * ratio);
    clearings.takeRecords();
    const scaleX = canvas.width / stage.width;
    const scaleY = canvas.height / stage.height;
    const easel = { context, scaleX, scaleY, colors, look: settings.theme.look, images };
    return createPicture(session, easel, size.width);
  }

  /** Of the settings, only the theme and the labels reach a painter. Sprites ask for a repaint. */
  function isStale(): boolean {
    const { run, settings, reducedMotion } = details;
    return (
      made.run !== run ||
      made.reducedMotion !== reducedMotion ||
      !dequal(made.settings?.theme, settings.theme) ||
      !dequal(made.settings?.labels, settings.labels)
    );
  }

  const clearings = new win.MutationObserver(repaint);
  clearings.observe(canvas, { attributeFilter: ['width', 'height'] });
  const resizes =
    win.ResizeObserver &&
    new win.ResizeObserver(([{ contentRect }]) => {
      size = contentRect;
      repaint();
    });
  resizes?.observe(canvas);
  watchRatio();

  return {
    paint(events, fraction, now) {
      if (!picture || isStale()) picture = makePicture();
      made.settings = details.settings;
      return picture?.(events, fraction, now);
    },
    stop: all(
      listen(canvas, 'contextrestored', repaint),
      during(
        store,
        ({ stage }) => stage,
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
        () => {
          const loads = Object.entries(details.settings.sprites!).map(([name, src]) => {
            const image = Object.assign(new win.Image(), { src });
            images[name as SpriteName] = image;
            return listen(image, 'load', repaint);
          });
          return all(...loads, () => {
            images = {};
            queueMicrotask(repaint);
          });
        },
      ),
      () => {
        resizes?.disconnect();
        clearings.disconnect();
        stopWatchingRatio?.();
        palette?.remove();
      },
    ),
  };
}

/** Runs a session's loop, painting on a canvas if there is one. */
export function attachCanvas<T extends GameTypes>(
  session: Session<T>,
  canvas: HTMLCanvasElement | null,
): Cleanup {
  const scheduler = schedulerOf(session.props.clock || clockOf(canvas ? windowOf(canvas) : window));
  if (!canvas) return session.attach(scheduler);
  const { paint, stop } = createSurface(session, canvas);
  return all(
    session.attach(scheduler, paint),
    stop,
    watchPresence(session, canvas),
    attachPointer(session, canvas),
  );
}
