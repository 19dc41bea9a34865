import { listen, type Cleanup } from '../cleanup';

type KeyListener = (event: KeyboardEvent) => void;

const listenersByWindow = new WeakMap<Window, Set<KeyListener>>();

function listenersOf(win: Window): Set<KeyListener> {
  const known = listenersByWindow.get(win);
  if (known) return known;
  const listeners = new Set<KeyListener>();
  const relay = (event: KeyboardEvent): void =>
    [...listeners].forEach((listener) => event.cancelBubble || listener(event));
  listen(win, 'keydown', relay, true);
  listen(win, 'keyup', relay, true);
  listenersByWindow.set(win, listeners);
  return listeners;
}

// Listeners on the window run in the order of their adding, and a dialog that closes on Escape adds
// its own before the game inside it mounts. So the games' place in that order is taken on import.
if (typeof window !== 'undefined') listenersOf(window);

/** Hears keys go down and up ahead of the page, until one of the games stops the event. */
export function listenFirst(win: Window, listener: KeyListener): Cleanup {
  const listeners = listenersOf(win).add(listener);
  return () => listeners.delete(listener);
}
