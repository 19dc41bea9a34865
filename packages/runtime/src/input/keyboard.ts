import type { GameTypes } from '@arcade/engine/rules';
import { all, listen, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { isLive } from '../state';
import { during } from '../store';
import { BUTTONS, createLeaving, focusGame } from './focus';
import { boundKeys } from './key-map';
import { proceed } from './proceed';

const FIELDS = 'input,textarea,select,[contenteditable],[role=textbox],[role=slider]';
const WIDGETS = 'audio,video,dialog,[tabindex]:not([tabindex="-1"])';

/** The games that hear the whole window. Only the first on show in each document is served. */
const listening: { root?: HTMLElement; details: { away: boolean } }[] = [];

/** Gives a game its keys, and leaves the page every key that the game has no use for. */
export function attachKeyboard<T extends GameTypes>(
  session: Session<T>,
  root: HTMLElement,
): Cleanup {
  const { definition, details, held, store } = session;
  const document = root.ownerDocument;
  const down = new Map<string, T['action']>();
  const leaving = createLeaving(session, root);

  let keys: Record<string, readonly string[]>;
  const bindKeys = (): void => void (keys = boundKeys(details));

  function release(code: string): void {
    if (down.delete(code)) held.set(code, null);
  }

  /** Acts on a key, and says whether it is the game's just now. */
  function take({ code, repeat }: KeyboardEvent): boolean {
    const status = session.status();
    const action = definition.rules.actions.find((name) => keys[name]?.includes(code));
    const pauses = keys.pause.includes(code);

    if (!isLive(status)) {
      // A second Escape is the page's, so that it can close a dialog around the game.
      const wanted =
        keys.start.includes(code) || (status === 'paused' && pauses && code !== 'Escape');
      return wanted && proceed(session, repeat, !!action || pauses);
    }
    if (repeat) return pauses || !!action || keys.start.includes(code);
    if (pauses || (action && definition.pausesOn?.(action, details.run.world, details.stage.setup)))
      session.pause();
    else if (action) {
      down.set(code, action);
      held.set(code, action);
    } else return false;
    return true;
  }

  /** Whether an element is in a control of these kinds. A dialog or panel around the game is none. */
  function isIn(element: Element, ...kinds: string[]): boolean {
    return element.closest?.(kinds.join())?.contains(root) === false;
  }

  function onKeyDown(event: KeyboardEvent, isInside: boolean): void {
    // macOS sends no release for a key that is let go while Meta is down.
    if (event.metaKey) for (const code of down.keys()) release(code);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.composedPath()[0] as Element;
    if (target !== root) {
      const live = isLive(session.status());
      const isOwnKey = isInside
        ? isIn(target, FIELDS) ||
          (/Enter|Space/.test(event.code) && isIn(target, BUTTONS)) ||
          (!live && isIn(target, WIDGETS))
        : isIn(target, FIELDS, BUTTONS, WIDGETS);
      if (isOwnKey) return;
      // A button that has the focus may be about to go, and would take the focus with it.
      if (isInside && live && event.code !== 'Tab' && !event.shiftKey) focusGame(session);
    }
    if (take(event)) event.preventDefault();
  }

  const isServed = (): boolean =>
    listening.find((other) => other.root?.ownerDocument === document && !other.details.away) ===
    session;

  function hearWindow(): Cleanup {
    const leaveLine = (): void => void listening.splice(listening.indexOf(session), 1);
    listening.push(session);
    return all(
      during(
        store,
        ({ shown }) => isLive(shown.status),
        () => {
          leaveLine();
          listening.unshift(session);
        },
      ),
      listen(document.defaultView!, 'keydown', (event) => {
        if (isServed() && !event.composedPath().includes(root)) onKeyDown(event, false);
      }),
      // The player has turned to something else that takes keys, which may be another game.
      listen(document, 'focusin', (event) => {
        const path = event.composedPath();
        if (!path.includes(root) && isIn(path[0] as Element, FIELDS, BUTTONS, WIDGETS))
          leaving.leave();
      }),
      leaveLine,
    );
  }

  return all(
    leaving.stop,
    during(store, ({ stage }) => stage, bindKeys),
    during(store, ({ settings }) => settings, bindKeys),
    listen(root, 'keydown', (event) => onKeyDown(event, true)),
    listen(root, 'focusout', ({ relatedTarget }) => {
      const hearsWindow = details.settings.keyTarget === 'window';
      if (!hearsWindow && !root.contains(relatedTarget as Node | null)) leaving.leave();
    }),
    during(store, ({ settings }) => settings.keyTarget === 'window', hearWindow),
    during(
      store,
      ({ shown }) => isLive(shown.status),
      () =>
        all(
          listen(document, 'keyup', ({ code }) => release(code), true),
          () => down.clear(),
        ),
    ),
    // A key that went down during the countdown, and still is, acts as play begins.
    during(
      store,
      ({ shown }) => shown.status === 'playing',
      () => down.forEach((action, code) => held.set(code, action)),
    ),
  );
}
