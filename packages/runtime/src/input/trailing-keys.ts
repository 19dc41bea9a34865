import { positionOf } from './key-map';
import { listenFirst } from './listen-first';

/** A player has stopped hitting keys once this long has passed without one. */
export const GAP_MS = 500;
/** The page is never kept from its keys for longer than this. */
export const MAX_SWALLOW_MS = 1000;

export const SCROLLS = /^(Space|Arrow.+)$/;

export const isChord = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  ctrlKey || metaKey || altKey;

/** The keys that a player is still hitting for a moment after a game has stopped. */
export class TrailingKeys {
  /** When they will have stopped, if no more come. */
  endsAt = -Infinity;
  #limit = 0;

  begin(now: number, maxMs: number): void {
    this.endsAt = now + GAP_MS;
    this.#limit = now + maxMs;
  }

  end(): void {
    this.endsAt = -Infinity;
  }

  /** Whether a key is one of them. Any other shows that the player has moved on. */
  swallows(isKeyOfPlay: boolean, now: number): boolean {
    if (isKeyOfPlay && now < this.endsAt) this.endsAt = Math.min(now + GAP_MS, this.#limit);
    else this.end();
    return now < this.endsAt;
  }
}

/** The keys that trail the last game to be unmounted. */
const afterUnmount = /* @__PURE__ */ new TrailingKeys();
/** The codes of that game's actions. */
let lastCodes: readonly string[] = [];

/** A game that is mounted in the place of another has a use for those keys. */
export const stopSwallowing = (): void => afterUnmount.end();

function swallow(event: KeyboardEvent | PointerEvent): void {
  if (event.type === 'pointerdown') return stopSwallowing();
  if (event.type === 'keyup') return;
  const key = event as KeyboardEvent;
  const code = positionOf(key);
  // A script's keys are no player's. In a host's tests they belong to the next test.
  const isPlayers =
    key.isTrusted && !isChord(key) && (SCROLLS.test(code) || lastCodes.includes(code));
  if (!afterUnmount.swallows(isPlayers, performance.now())) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Keeps trailing keys from the page once their game has gone. It sets no timer and holds no game. */
export function swallowAfterUnmount(win: Window, codes: readonly string[]): void {
  lastCodes = codes;
  afterUnmount.begin(performance.now(), MAX_SWALLOW_MS);
  listenFirst(win, swallow);
}
