import type { GameTypes, Point } from '@arcade/engine/rules';
import { listen, windowOf } from '../cleanup';
import type { Session } from '../session';
import type { Gesture, Stroke } from './gesture';

/** A touch that stays within this many CSS pixels for less than this long is a tap. */
const TAP_PIXELS = 10;
const TAP_MS = 300;
const LOCATE = 'arcade-locate' as 'pointermove';

/** One finger or pen that is down on the game. */
export interface Finger {
  move(event: PointerEvent): void;
  end(): void;
}

const clamp = (value: number, max: number): number => Math.min(Math.max(value, 0), max);

/** Asks the browser for an event's place on the field, since only it can undo an ancestor's rotation. */
export function locate<T extends GameTypes>(
  { state }: Session<T>,
  canvas: HTMLCanvasElement,
  { clientX, clientY, view }: PointerEvent,
): Point {
  const { width, height } = state.presentation;
  const win = windowOf(canvas);
  const zoom = canvas.currentCSSZoom ?? 1;
  const place = { x: 0, y: 0 };
  const stop = listen(canvas, LOCATE, ({ offsetX, offsetY }) => {
    place.x = (offsetX * width) / (canvas.clientWidth * zoom || width);
    place.y = (offsetY * height) / (canvas.clientHeight * zoom || height);
  });
  canvas.dispatchEvent(new win.MouseEvent(LOCATE, { clientX, clientY, view }));
  stop();
  return place;
}

/** Sends the game a pointer position, held to the field. */
export function pointAt<T extends GameTypes>(session: Session<T>, x: number, y = 0): void {
  const { width, height } = session.state.presentation;
  session.player.point(clamp(x, width), clamp(y, height));
}

/** The gesture of a game that has none: the finger is the pointer, and a tap is a click. */
function followFinger<T extends GameTypes>(stroke: Stroke<T>, click?: T['action']): Gesture {
  const move = (): void => stroke.point(stroke.x, stroke.y);
  move();
  return { move, end: (tapped) => tapped && click && stroke.tap(click) };
}

/** Starts the game's gesture for a finger that has come down. */
export function startFinger<T extends GameTypes>(
  session: Session<T>,
  canvas: HTMLCanvasElement,
  first: PointerEvent,
): Finger {
  const { setup, presentation, runs } = session.state;
  const { gesture: createGesture, click } = runs[0].rules.definition;
  const { x, y } = locate(session, canvas, first);
  let holding: T['action'] | null = null;
  let hasStrayed = false;
  const stroke: Stroke<T> = {
    ...setup,
    run: runs[0].live,
    startX: x,
    startY: y,
    x,
    y,
    ms: 0,
    unit: presentation.width / (canvas.clientWidth || presentation.width),
    tap: (action) => session.player.tap(action),
    hold(action) {
      if (action !== holding) session.player.hold(first.pointerId, (holding = action));
    },
    point: (toX, toY) => pointAt(session, toX, toY),
  };
  const gesture = createGesture?.(stroke) ?? followFinger(stroke, click);
  return {
    move(event) {
      const ms = event.timeStamp - first.timeStamp;
      Object.assign(stroke, locate(session, canvas, event), { ms });
      hasStrayed ||= Math.hypot(stroke.x - x, stroke.y - y) > TAP_PIXELS * stroke.unit;
      gesture.move?.();
    },
    end: () => gesture.end?.(!hasStrayed && stroke.ms < TAP_MS),
  };
}
