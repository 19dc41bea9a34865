import { windowOf } from '../cleanup';

// Selectors for the kinds of element that take input of their own.
export const BUTTONS = 'button,a[href],summary,[role=button]';
export const FIELDS = 'input,textarea,select,[contenteditable],[role=textbox],[role=slider]';
export const WIDGETS = 'audio,video,dialog,[tabindex]:not([tabindex="-1"])';
export const OVERLAY = '[data-part=overlay]';

/** Whether an element is in a control of these kinds. A dialog or panel around the game is none. */
export function isInControl(element: Element, root: Element, ...kinds: string[]): boolean {
  return element.closest?.(kinds.join())?.contains(root) === false;
}

/** The element that an event began at. From the window, a closed shadow root shows only its host. */
export function targetOf(event: Event, root: Element): Element {
  const [target] = event.composedPath();
  const scope = root.getRootNode() as ShadowRoot;
  return (scope.host === target && scope.activeElement) || (target as Element);
}

/** The first place where an element's events can be heard and told apart from the page's. */
export function outermostOf(element: Element): EventTarget {
  const scope = element.getRootNode() as ShadowRoot;
  return scope.mode === 'closed' ? scope : windowOf(element);
}

/** The element that an event began at, if that is inside this one. */
export function ownTarget(event: Event, element: Element): Element | undefined {
  const path = event.composedPath();
  return path.includes(element) ? (path[0] as Element) : undefined;
}
