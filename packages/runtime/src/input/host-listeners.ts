/**
 * The host's own handlers on a game's elements. Input that a game uses stops before it reaches the
 * page, and so before React's listeners, so the game calls these itself.
 */
export const hostListeners = new WeakMap<EventTarget, (event: Event) => void>();

/** Keeps an event from the page, once the host's handlers on the game have had it. */
export function keepFromPage(event: Event, target: Element | null): void {
  // A key is stopped at the window, where the page has listeners too.
  if (event.type.startsWith('key')) event.stopImmediatePropagation();
  else event.stopPropagation();
  for (let node = target; node; node = node.parentElement) hostListeners.get(node)?.(event);
}
