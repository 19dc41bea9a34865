import type { GameTypes } from '@arcade/engine/rules';
import { all, listen, windowOf, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { during } from '../store/during';
import { isLive } from '../store/selectors';
import { keepFromPage } from './host-listeners';

/** The game's own elements, less its tools. What a host puts inside the card keeps its events. */
const PLAY_AREA = '[class*=rpa-]:not(.rpa-button),.rpa-stat *,[data-part=touch-button]';

const STROKE_EVENTS = [
  'pointerdown',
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
] as const;

/**
 * Keeps each press or drag that begins in play from the page, to its end, even if the run ends
 * first. A carousel or a drawer around the game never learns of it.
 */
export function containPointer<T extends GameTypes>(
  session: Session<T>,
  card: Element,
  canvas: Element,
): Cleanup {
  const win = windowOf(card);
  let isGames = false;

  const isOnPlayArea = ({ target }: Event): boolean =>
    target === canvas || (target as Element).matches(PLAY_AREA);

  function contain(event: Event): void {
    const { type, buttons, detail } = event as MouseEvent;
    // Hovering is no part of a stroke, and nor is the click of a screen reader.
    const isApart = (type.endsWith('move') && buttons === 0) || (type === 'click' && !detail);
    if (isGames && !isApart && isOnPlayArea(event)) keepFromPage(event, event.target as Element);
  }

  const prevent = (event: Event): void =>
    void (isGames && event.cancelable && event.preventDefault());

  const passive = { passive: true };
  return all(
    listen(win, 'pointerdown', () => (isGames = false), true),
    listen(
      card,
      'pointerdown',
      (event) => (isGames = isLive(session.state) && isOnPlayArea(event)),
      true,
    ),
    ...STROKE_EVENTS.map((type) =>
      listen(card, type, contain, type.startsWith('touch') && passive),
    ),
    during(session.store, isLive, () =>
      all(
        // `touch-action: none` stops neither the double-tap zoom and magnifier of iOS, nor the fling
        // that Chromium spends the next tap on stopping.
        listen(card, 'touchstart', (event) => isOnPlayArea(event) && prevent(event), true),
        listen(card, 'touchmove', (event) => event.cancelable && event.preventDefault(), true),
        listen(win, 'dragstart', prevent, true),
      ),
    ),
  );
}
