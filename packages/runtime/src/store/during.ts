import type { StoreApi } from 'zustand/vanilla';
import { all, type Cleanup } from '../cleanup';

/** A store that can be read and watched, but changed only by dispatching. */
export type ReadonlyStore<S> = Omit<StoreApi<S>, 'setState'>;

/** Keeps an effect going while a selected value is truthy, and starts it anew when that value changes. */
export function during<S, Value>(
  store: ReadonlyStore<S>,
  select: (state: S) => Value,
  effect: (value: Exclude<NonNullable<Value>, false>) => Cleanup | void,
): Cleanup {
  let last: Value | undefined;
  let stop: Cleanup | undefined;
  const check = (): void => {
    const value = select(store.getState());
    if (value === last) return;
    last = value;
    stop?.();
    stop = (value && effect(value as never)) || undefined;
    // The effect may have changed the state before there was a subscription to hear of it.
    check();
  };
  check();
  return all(store.subscribe(check), () => stop?.());
}
