import { listen, type Cleanup } from '../cleanup';

type Listener = (event: KeyboardEvent | PointerEvent) => void;

const listenersByWindow = new WeakMap<Window, Set<Listener>>();

function listenersOf(win: Window): Set<Listener> {
  const known = listenersByWindow.get(win);
  if (known) return known;
  const listeners = new Set<Listener>();
  const relay = (event: KeyboardEvent | PointerEvent): void =>
    [...listeners].forEach((listener) => event.cancelBubble || listener(event));
  for (const type of ['keydown', 'keyup', 'pointerdown'] as const) listen(win, type, relay, true);
  listenersByWindow.set(win, listeners);
  return listeners;
}

// Listeners on the window run in the order of their adding, and a dialog that closes on Escape adds
// its own before the game inside it mounts. So the games' place in that order is taken on import.
if (typeof window !== 'undefined') listenersOf(window);

/** Hears each `keydown`, `keyup` and `pointerdown` ahead of the page, until one of the games stops the event. */
export function listenFirst(win: Window, listener: Listener): Cleanup {
  const listeners = listenersOf(win).add(listener);
  return () => listeners.delete(listener);
}
