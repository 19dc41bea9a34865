import type { GameTypes } from '@arcade/engine/rules';
import { all, listen, windowOf, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { unlockAudio } from '../sound/context';
import { during } from '../store/during';
import { isLive, isMuted } from '../store/selectors';
import type { State } from '../store/state';
import { BUTTONS, FIELDS, isInControl, targetOf, WIDGETS } from './elements';
import { focusGame, hasFocus } from './focus';
import { keepFromPage } from './host-listeners';
import { keyTableOf, positionOf, type KeyTable } from './key-map';
import { listenFirst } from './listen-first';
import { focusOverlayField } from './overlay-field';
import type { StartButton } from './start-button';
import {
  isChord,
  MAX_SWALLOW_MS,
  SCROLLS,
  stopSwallowing,
  swallowAfterUnmount,
  TrailingKeys,
} from './trailing-keys';
import { hearsWindow } from './window-keys';

/** A player who hit a key this recently is still playing by keys when the game stops. */
const RECENT_MS = 2000;

/** What the game does with a key that it takes. */
type Act = () => void;
const ignore: Act = () => {};

/**
 * Gives a game its keys, and leaves the page every key that the game has no use for. It listens at
 * the window, in the capture phase, which is the only place ahead of the page's own listeners.
 */
export class Keyboard<T extends GameTypes> {
  readonly #session: Session<T>;
  readonly #root: HTMLElement;
  readonly #startButton: StartButton<T>;
  readonly #trailing = new TrailingKeys();
  /** Every key that is down, by position, with the code that it stands for. */
  readonly #down = new Map<string, string>();
  /** The positions whose press the page never saw, so it does not see their release either. */
  readonly #taken = new Set<string>();
  /** The key that last started or paused the game. While it stays down it does nothing more. */
  #commandKey?: string;
  #lastHitAt = -Infinity;
  #keys!: KeyTable<T>;
  #overlayField?: ReturnType<typeof focusOverlayField>;

  constructor(session: Session<T>, root: HTMLElement, startButton: StartButton<T>) {
    this.#session = session;
    this.#root = root;
    this.#startButton = startButton;
  }

  attach(): Cleanup {
    const { store } = this.#session;
    const win = windowOf(this.#root);
    const bind = (): void => void (this.#keys = keyTableOf(store.getState()));
    const releaseAll = (): void => this.#releaseAll();
    stopSwallowing();
    return all(
      during(store, ({ presentation }) => presentation, bind),
      during(store, ({ settings }) => settings, bind),
      during(store, ({ environment }) => environment.keyLayout, bind),
      store.subscribe((state, last) => this.#follow(state, last)),
      listenFirst(win, (event) => {
        if (event.type === 'keydown') this.#onKeyDown(event as KeyboardEvent);
        else if (event.type === 'keyup') this.#onKeyUp(event as KeyboardEvent);
        else this.#trailing.end();
      }),
      listen(win, 'contextmenu', releaseAll, true),
      listen(win, 'blur', releaseAll),
      () => this.#detach(),
    );
  }

  #detach(): void {
    const session = this.#session;
    const root = this.#root;
    this.#overlayField?.stop();
    const isPlayedByKeys = isLive(session.state) && (hasFocus(root) || this.#wasHitRecently());
    if (!isPlayedByKeys && session.now() >= this.#trailing.endsAt) return;
    const codes = [...this.#keys.actions.keys()];
    // StrictMode attaches the game again at once.
    queueMicrotask(() => {
      if (!session.state.environment.root) swallowAfterUnmount(windowOf(root), codes);
    });
  }

  #isKeyOfPlay(code: string): boolean {
    return this.#keys.actions.has(code) || SCROLLS.test(code);
  }

  #wasHitRecently(): boolean {
    return this.#session.now() < this.#lastHitAt + RECENT_MS;
  }

  /** Whether keys come to the game itself, and to no control in it or on the page. */
  #hasKeys(): boolean {
    const { activeElement, body } = this.#root.ownerDocument;
    const isOnBody = activeElement === body && hearsWindow(this.#session, this.#root);
    return isOnBody || this.#root.matches(':focus');
  }

  #follow(state: State<T>, last: State<T>): void {
    if (state.phase.is !== last.phase.is) this.#overlayField = void this.#overlayField?.stop();
    if (!isLive(state)) return void (isLive(last) && this.#onStop(state));
    if (isLive(last) && state.runs[0].live === last.runs[0].live) return;
    this.#trailing.end();
    // A direction that is already down counts. The key that starts a run is not its first move.
    for (const [position, code] of this.#hasKeys() ? this.#down : []) {
      const action = this.#keys.actions.get(code);
      if (action && !this.#keys.start.includes(code)) this.#session.player.hold(position, action);
    }
  }

  #onStop({ phase }: State<T>): void {
    const isPause = phase.is === 'paused';
    // A player who has paused knows that they have. A result can wait for as long as the keys go on.
    if (this.#wasHitRecently() && !(isPause && phase.by === 'player'))
      this.#trailing.begin(this.#session.now(), isPause ? MAX_SWALLOW_MS : Infinity);
    const hasKeys = (): boolean => this.#hasKeys();
    this.#overlayField = focusOverlayField(this.#session, this.#root, this.#trailing, hasKeys);
  }

  #releaseAll(): void {
    for (const position of this.#down.keys()) this.#session.player.hold(position, null);
    this.#down.clear();
    this.#commandKey = undefined;
  }

  #onKeyUp(event: KeyboardEvent): void {
    const position = positionOf(event);
    this.#down.delete(position);
    if (position === this.#commandKey) this.#commandKey = undefined;
    if (this.#taken.delete(position)) {
      keepFromPage(event, targetOf(event, this.#root));
      // Space presses a button on its release.
      event.preventDefault();
    }
    this.#session.player.hold(position, null);
  }

  #onKeyDown(event: KeyboardEvent): void {
    // macOS sends no release for a key that is let go while Meta is down.
    if (event.metaKey) this.#releaseAll();
    if (event.defaultPrevented || isChord(event)) return;
    const position = positionOf(event);
    const code = this.#keys.hinted.get(event.key?.toUpperCase()) ?? position;
    const target = targetOf(event, this.#root);
    this.#down.set(position, code);

    const act = this.#choose(event, target, position, code);
    if (!act) return void this.#taken.delete(position);
    this.#taken.add(position);
    if (!isMuted(this.#session.state)) unlockAudio();
    keepFromPage(event, target);
    if (!event.defaultPrevented) act();
    event.preventDefault();
  }

  /** What a key does just now, or nothing if it is the page's. */
  #choose(event: KeyboardEvent, target: Element, position: string, code: string): Act | undefined {
    const isKeyOfPlay = this.#isKeyOfPlay(code);
    const isTooSoon = isKeyOfPlay && this.#startButton.noteHit(code);
    if (event.repeat && position === this.#commandKey) return ignore;
    if (this.#trailing.swallows(isKeyOfPlay, this.#session.now())) return ignore;
    // A name that is typed at once must not lose its first letter.
    if (!isKeyOfPlay && event.key?.length === 1 && !this.#keys.pause.includes(code))
      this.#overlayField?.check();
    if (!this.#isMeantForGame(event, target, code)) return undefined;
    return isLive(this.#session.state)
      ? this.#chooseInPlay(event, position, code)
      : this.#chooseAtRest(event, position, code, isTooSoon);
  }

  #isMeantForGame(event: KeyboardEvent, target: Element, code: string): boolean {
    const root = this.#root;
    if (target === root) return true;
    if (!target.nodeType || !root.contains(target))
      return (
        hearsWindow(this.#session, root) && !isInControl(target, root, FIELDS, BUTTONS, WIDGETS)
      );
    if (isInControl(target, root, FIELDS)) return false;
    if (/Enter|Space/.test(code) && isInControl(target, root, BUTTONS)) {
      // One of the game's own buttons is pressed, and a slide show around it must not turn as well.
      if (!target.matches('.rpa-button')) return false;
      keepFromPage(event, target);
      // An Enter that is held down would press it again and again.
      if (event.repeat) event.preventDefault();
      return false;
    }
    if (!isLive(this.#session.state)) return !isInControl(target, root, WIDGETS);
    // A button that has the focus may be about to go, and would take the focus with it.
    if (code !== 'Tab' && !event.shiftKey) focusGame(this.#session);
    return true;
  }

  #chooseInPlay({ repeat }: KeyboardEvent, position: string, code: string): Act | undefined {
    const session = this.#session;
    const { runs, setup } = session.state;
    const [{ live, rules }] = runs;
    const action = this.#keys.actions.get(code);
    const isPauseKey = this.#keys.pause.includes(code);
    if (!isPauseKey && !this.#isKeyOfPlay(code)) return undefined;
    this.#lastHitAt = session.now();
    if (repeat) return ignore;
    if (isPauseKey || (action && rules.definition.pausesOn?.(action, live.world, setup)))
      return () => {
        this.#commandKey = position;
        session.dispatch({ type: 'pause', by: 'player' });
      };
    return action ? () => session.player.hold(position, action) : ignore;
  }

  #chooseAtRest(
    { repeat }: KeyboardEvent,
    position: string,
    code: string,
    isTooSoon: boolean,
  ): Act | undefined {
    const { phase, propError } = this.#session.state;
    // A second Escape is the page's, so that it can close a dialog around the game.
    const resumes =
      phase.is === 'paused' && !propError && code !== 'Escape' && this.#keys.pause.includes(code);
    const starts = this.#keys.start.includes(code) && this.#startButton.isOnShow();
    if (!resumes && !starts) return undefined;
    return () => {
      this.#commandKey = position;
      if (!repeat) this.#startButton.press(isTooSoon);
    };
  }
}
