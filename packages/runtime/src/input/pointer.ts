import type { GameTypes } from '@arcade/engine/rules';
import { all, listen, windowOf, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { during } from '../store/during';
import { isLive } from '../store/selectors';
import { containPointer } from './contain-pointer';
import { isInControl, outermostOf, ownTarget } from './elements';
import { locate, pointAt, startFinger, type Finger } from './finger';
import { focusGame } from './focus';

/** A touch on one of these is no gesture. Nor is one between the on-screen buttons, which was aimed at them. */
const CONTROLS = 'button,a,input,select,textarea,label,[data-part=touch-controls]';
/** Where the player starts in danger, a mouse steers once it has gone this far, in CSS pixels, from Play. */
const DELIBERATE_PIXELS = 16;
/** A click that is older than this did not start the run, and the mouse may have moved since. */
const CLICK_MS = 500;

/** Gives a game in play the mouse, a hovering pen, and each finger that comes down on it. */
class Pointers<T extends GameTypes> {
  readonly #session: Session<T>;
  readonly #canvas: HTMLCanvasElement;
  readonly #fingers = new Map<number, Finger>();
  readonly #pressedButtons = new Map<number, HTMLElement>();
  /** Where the mouse rests since the run began: null once it has moved on, undefined if not known yet. */
  #rest?: { x: number; y: number } | null;

  constructor(session: Session<T>, canvas: HTMLCanvasElement, click?: PointerEvent) {
    this.#session = session;
    this.#canvas = canvas;
    this.#rest = session.state.presentation.waitsForInput ? click : null;
  }

  attach(card: Element): Cleanup {
    const win = windowOf(card);
    const onMove = (event: PointerEvent): void => this.#onMove(event);
    const onUp = (event: PointerEvent): void => this.#onUp(event);
    return all(
      listen(outermostOf(card), 'pointerdown', (event) => this.#onDown(event, card), true),
      listen(win, 'pointermove', onMove, true),
      // A mouse that darts onto an iframe, or out of the window, makes no last move.
      listen(win, 'pointerout', (event) => event.pointerType === 'mouse' && onMove(event), true),
      listen(win, 'pointerup', onUp, true),
      listen(win, 'pointercancel', onUp, true),
      () => this.#pressedButtons.forEach((button) => delete button.dataset.pressed),
    );
  }

  #onDown(event: PointerEvent, card: Element): void {
    const target = ownTarget(event, card);
    if (!target || event.button || event.defaultPrevented) return;
    const session = this.#session;
    const { pointerId, pointerType } = event;
    const control = isInControl(target, card, CONTROLS)
      ? target.closest<HTMLElement>(CONTROLS)
      : null;
    const { click } = session.state.runs[0].rules.definition;
    if (control?.matches('[data-part=touch-button]')) {
      // A touch whose default is prevented gives neither the focus nor `:active`.
      focusGame(session);
      control.dataset.pressed = '';
      this.#pressedButtons.set(pointerId, control);
      session.player.hold(pointerId, control.dataset.action!);
    } else if (!control && pointerType !== 'mouse') {
      focusGame(session);
      this.#fingers.set(pointerId, startFinger(session, this.#canvas, event));
    } else if (!control && click) {
      this.#onMove(event);
      session.player.hold(pointerId, click);
    }
  }

  #onMove(event: PointerEvent): void {
    const session = this.#session;
    const finger = this.#fingers.get(event.pointerId);
    const isHovering =
      event.pointerType === 'mouse' || (event.pointerType === 'pen' && !event.buttons);
    if (finger) finger.move(event);
    else if (isHovering && session.state.runs[0].live.rules.pointer && !this.#isResting(event)) {
      const { x, y } = locate(session, this.#canvas, event);
      pointAt(session, x, y);
    }
  }

  #isResting({ x, y, movementX = 0, movementY = 0 }: PointerEvent): boolean {
    if (this.#rest === null) return false;
    const rest = this.#rest ?? { x: x - movementX, y: y - movementY };
    this.#rest = Math.hypot(x - rest.x, y - rest.y) < DELIBERATE_PIXELS ? rest : null;
    return !!this.#rest;
  }

  #onUp(event: PointerEvent): void {
    const { pointerId } = event;
    const finger = this.#fingers.get(pointerId);
    if (event.type === 'pointerup') {
      finger?.move(event);
      finger?.end();
    }
    this.#fingers.delete(pointerId);
    delete this.#pressedButtons.get(pointerId)?.dataset.pressed;
    this.#pressedButtons.delete(pointerId);
    this.#session.player.hold(pointerId, null);
  }
}

export function attachPointer<T extends GameTypes>(
  session: Session<T>,
  canvas: HTMLCanvasElement,
): Cleanup {
  const win = windowOf(canvas);
  // The whole card takes a drag, so that a finger need not cover the field.
  const card = canvas.closest('[data-part=frame]') ?? canvas;
  /** The last release of a pointer, which may be the click that starts a run. */
  let release: PointerEvent | undefined;
  const lastClick = (): PointerEvent | undefined =>
    release && win.performance.now() < release.timeStamp + CLICK_MS ? release : undefined;

  return all(
    // It goes first, since it calls the host's handlers, which may cancel a press.
    containPointer(session, card),
    listen(win, 'pointerup', (event) => (release = event), true),
    during(
      session.store,
      (state) => isLive(state) && state.runs[0].live,
      () => new Pointers(session, canvas, lastClick()).attach(card),
    ),
  );
}
