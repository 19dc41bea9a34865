/** Undoes whatever returned it. */
export type Cleanup = () => void;

type Events = GlobalEventHandlersEventMap & DocumentEventMap & WindowEventMap;

export function listen<Type extends keyof Events>(
  target: EventTarget | undefined,
  type: Type,
  listener: (event: Events[Type]) => void,
  options: boolean | AddEventListenerOptions = false,
): Cleanup {
  // The stub of `matchMedia` in many a host's tests has neither method.
  target?.addEventListener?.(type, listener as EventListener, options);
  return () => target?.removeEventListener?.(type, listener as EventListener, options);
}

export function all(...cleanups: (Cleanup | undefined)[]): Cleanup {
  return () => cleanups.forEach((cleanup) => cleanup?.());
}

/** Starts an optional feature once its chunk is here. If the chunk never comes, play goes on without it. */
export function whenLoaded<Loaded>(
  loading: Promise<Loaded>,
  start: (loaded: Loaded) => Cleanup | void,
  otherwise?: () => void,
): Cleanup {
  let wanted = true;
  let stop: Cleanup | undefined;
  loading.then(
    (loaded) => (stop = (wanted && start(loaded)) || undefined),
    () => wanted && otherwise?.(),
  );
  return () => {
    wanted = false;
    stop?.();
  };
}

/** The window that an element is in, which in a portal is not the global one. */
export function windowOf(element: Element): Window & typeof globalThis {
  return element.ownerDocument.defaultView ?? window;
}
