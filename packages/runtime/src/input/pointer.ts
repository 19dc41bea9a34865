import type { GameTypes, Point } from '@arcade/engine/rules';
import { all, listen, windowOf, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { isLive } from '../state';
import { during } from '../store';
import type { Gesture, Stroke } from './gesture';

/** A touch that stays within this many CSS pixels for less than this long is a tap. */
const TAP_PIXELS = 10;
const TAP_MS = 300;
/** A touch on one of these is no gesture. Nor is one between the on-screen buttons, which was aimed at them. */
const CONTROLS = 'button,a,input,select,textarea,label,[data-part=touch-controls]';
const LOCATE = 'arcade-locate' as 'pointermove';

interface Finger {
  move(event: PointerEvent): void;
  end(): void;
}

const clamp = (value: number, max: number): number => Math.min(Math.max(value, 0), max);

/** Gives a game in play the mouse, and each finger that comes down on it. */
export function attachPointer<T extends GameTypes>(
  session: Session<T>,
  canvas: HTMLCanvasElement,
): Cleanup {
  const { definition, details, held } = session;
  const { click } = definition;
  const win = windowOf(canvas);
  // The whole card takes a drag, so that a finger need not cover the field.
  const card = canvas.closest('[data-part=frame]') ?? canvas;
  const fingers = new Map<number, Finger>();
  /** The fingers that came down during the countdown: on a button's action, or else on the card. */
  const early = new Map<number, T['action'] | undefined>();

  /** Asks the browser for the place on the canvas, since only it can undo an ancestor's rotation. */
  function locate({ clientX, clientY }: PointerEvent): Point {
    const { width, height } = details.stage;
    const zoom = canvas.currentCSSZoom ?? 1;
    const place = { x: 0, y: 0 };
    const stop = listen(canvas, LOCATE, ({ offsetX, offsetY }) => {
      place.x = (offsetX * width) / (canvas.clientWidth * zoom || width);
      place.y = (offsetY * height) / (canvas.clientHeight * zoom || height);
    });
    canvas.dispatchEvent(new win.MouseEvent(LOCATE, { clientX, clientY, view: win }));
    stop();
    return place;
  }

  function point(x: number, y = 0): void {
    held.point(clamp(x, details.stage.width), clamp(y, details.stage.height));
  }

  function followFinger(stroke: Stroke<T>): Gesture {
    const move = (): void => point(stroke.x, stroke.y);
    move();
    return { move, end: (tapped) => tapped && click && stroke.tap(click) };
  }

  function startFinger(first: PointerEvent): Finger {
    const { x, y } = locate(first);
    let holding: T['action'] | null = null;
    let hasStrayed = early.delete(first.pointerId);
    const stroke = {
      ...details.stage.setup,
      run: details.run,
      startX: x,
      startY: y,
      x,
      y,
      ms: 0,
      unit: details.stage.width / (canvas.clientWidth || details.stage.width),
      tap: held.tap,
      hold(action: T['action'] | null) {
        if (action !== holding) held.set(first.pointerId, (holding = action));
      },
      point,
    };
    const gesture = (definition.gesture ?? followFinger)(stroke);
    return {
      move(event) {
        Object.assign(stroke, locate(event), { ms: event.timeStamp - first.timeStamp });
        hasStrayed ||= Math.hypot(stroke.x - x, stroke.y - y) > TAP_PIXELS * stroke.unit;
        gesture.move?.();
      },
      end: () => gesture.end?.(!hasStrayed && stroke.ms < TAP_MS),
    };
  }

  function onMove(event: PointerEvent): void {
    if (early.has(event.pointerId)) fingers.set(event.pointerId, startFinger(event));
    else if (event.pointerType !== 'mouse') fingers.get(event.pointerId)?.move(event);
    else if (definition.rules.pointer) {
      const { x, y } = locate(event);
      point(x, y);
    }
  }

  function onDown(event: PointerEvent): void {
    const target = event.target as Element;
    if (event.button || target.closest(CONTROLS)) return;
    if (event.pointerType !== 'mouse') fingers.set(event.pointerId, startFinger(event));
    else if (click) {
      onMove(event);
      held.set(event.pointerId, click);
    }
  }

  function onEarlyDown({ target, pointerId, pointerType }: PointerEvent): void {
    const control = (target as Element).closest<HTMLElement>(CONTROLS);
    const action = control?.dataset.action;
    if (action || (!control && pointerType !== 'mouse')) early.set(pointerId, action);
  }

  /** Like a key, a button that went down during the countdown, and still is, acts as play begins. */
  function pressEarlyButtons(): void {
    for (const [id, action] of early) if (action && early.delete(id)) held.set(id, action);
  }

  function onUp(event: PointerEvent): void {
    early.delete(event.pointerId);
    const finger = fingers.get(event.pointerId);
    if (event.type === 'pointerup') {
      finger?.move(event);
      finger?.end();
    }
    fingers.delete(event.pointerId);
    held.set(event.pointerId, null);
  }

  return all(
    during(
      session.store,
      ({ shown }) => isLive(shown.status),
      () =>
        all(
          // Even under `touch-action: none`, Chromium starts a fling and spends the next tap on stopping it.
          listen(card, 'touchmove', (event) => event.preventDefault()),
          listen(win, 'pointerup', onUp, true),
          listen(win, 'pointercancel', onUp, true),
          () => early.clear(),
        ),
    ),
    during(
      session.store,
      ({ shown }) => shown.status === 'countdown',
      () => listen(card, 'pointerdown', onEarlyDown),
    ),
    during(
      session.store,
      ({ shown, run }) => shown.status === 'playing' && run,
      () => {
        pressEarlyButtons();
        return all(
          listen(card, 'pointerdown', onDown),
          listen(win, 'pointermove', onMove, true),
          () => fingers.clear(),
        );
      },
    ),
  );
}
