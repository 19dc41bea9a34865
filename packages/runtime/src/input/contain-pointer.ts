import type { GameTypes } from '@arcade/engine/rules';
import { all, listen, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { isLive } from '../store/selectors';
import { outermostOf, ownTarget } from './elements';
import { keepFromPage } from './host-listeners';
import { GAP_MS } from './trailing-keys';

/** The game's own elements. What a host puts inside the card keeps its events. */
const OWN = '[class*=rpa-],.rpa-stat *';
/** The buttons that act on their click, which therefore has to happen and to reach React. */
const CLICKED = '.rpa-button:not(.rpa-key)';

const STROKE_EVENTS = [
  'pointermove',
  'pointerup',
  'mousedown',
  'mousemove',
  'mouseup',
  'touchstart',
  'touchmove',
  'touchend',
  'click',
  'dblclick',
  'dragstart',
] as const;

/**
 * `touch-action: none` stops neither the double-tap zoom and magnifier of iOS, nor the fling that
 * Chromium spends the next tap on stopping. And a link or a draggable box may be around the game.
 */
const CANCELLED = /^(touch(start|move)|click|dragstart)$/;

/**
 * Keeps each press or drag that begins in play from the page, to its end, even if the run ends
 * first. A carousel or a drawer around the game never learns of it.
 */
export function containPointer<T extends GameTypes>(session: Session<T>, card: Element): Cleanup {
  const outermost = outermostOf(card);
  /** The element that the latest stroke began on, if that stroke is the game's. */
  let origin: Element | undefined;
  /** A swipe that comes just too late for the run was still meant for it. */
  let lateUntil = -Infinity;
  let stopContaining: Cleanup | undefined;

  function ownElementOf(event: Event): Element | undefined {
    const target = ownTarget(event, card);
    return target?.matches(OWN) ? target : undefined;
  }

  function contain(event: Event): void {
    if (!origin) return;
    const { type, buttons, detail } = event as MouseEvent;
    const isOnButton = origin.matches(CLICKED);
    // Hovering is no part of a stroke, and nor is the click of a screen reader.
    if (type.endsWith('click') ? !detail || isOnButton : type.endsWith('move') && buttons === 0)
      return;
    const target = ownElementOf(event);
    // A drag that ends outside the card clicks what is around it, such as a dialog's backdrop.
    if (!target && type !== 'click' && type !== 'dragstart') return;
    keepFromPage(event, target ?? null);
    const leadsToClick = isOnButton && type === 'touchstart';
    if (event.cancelable && CANCELLED.test(type) && !leadsToClick) event.preventDefault();
  }

  function onPointerDown(event: PointerEvent): void {
    const isInPlay = isLive(session.state) || session.now() < lateUntil;
    origin = isInPlay ? ownElementOf(event) : undefined;
    if (origin) keepFromPage(event, origin);
    // A listener that can cancel a touch slows the page's scrolling.
    if (!isInPlay) stopContaining = void stopContaining?.();
  }

  function startContaining(): void {
    const options = { capture: true, passive: false };
    stopContaining ??= all(
      ...STROKE_EVENTS.map((type) => listen(outermost, type, contain, options)),
    );
  }

  if (isLive(session.state)) startContaining();
  return all(
    listen(outermost, 'pointerdown', onPointerDown, true),
    session.store.subscribe((state, last) => {
      if (isLive(state)) startContaining();
      else if (origin && isLive(last) && state.phase.is === 'over')
        lateUntil = session.now() + GAP_MS;
    }),
    () => stopContaining?.(),
  );
}
