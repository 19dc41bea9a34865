import { hostListeners } from '@arcade/runtime/input/host-listeners';

/** Gives a DOM event the members that a React handler expects. */
function asReactEvent(event: Event, currentTarget: Element): unknown {
  const own: Record<PropertyKey, unknown> = {
    nativeEvent: event,
    currentTarget,
    persist() {},
    isDefaultPrevented: () => event.defaultPrevented,
    isPropagationStopped: () => event.cancelBubble,
  };
  return new Proxy(event, {
    get(_, name) {
      const value = Object.hasOwn(own, name) ? own[name] : event[name as keyof Event];
      return typeof value === 'function' ? value.bind(event) : value;
    },
  });
}

/** Lets the game call the handlers among an element's props, for input that it stops short of React. */
export function shareHandlers(element: Element | null, props: object): void {
  if (!element) return;
  hostListeners.set(element, (event) => {
    const type = event.type.replace('dbl', 'double');
    for (const wanted of [`on${type}capture`, `on${type}`])
      for (const [name, handler] of Object.entries(props))
        if (name.toLowerCase() === wanted) handler?.(asReactEvent(event, element));
  });
}
