import type { GameTypes } from '@arcade/engine/rules';
import type { Run } from '@arcade/engine/run';
import type { Loop } from '../loop';

/** The one way in for input, from any device. Outside play it is dropped. */
export interface Held<T extends GameTypes> {
  /** Has a key, finger or button hold an action, or none. An action is down while anything holds it. */
  set(source: unknown, action: T['action'] | null): void;
  /** Presses and releases an action in one tick. */
  tap(action: T['action']): void;
  point(x: number | null, y?: number): void;
  /** Forgets what is held, and gives this run the releases. */
  clear(run?: Run<T>): void;
}

export function createHeld<T extends GameTypes>(
  loop: Loop<T>,
  runInPlay: () => Run<T> | undefined,
): Held<T> {
  const actions = new Map<unknown, T['action']>();

  function send(urgent: boolean, input: (run: Run<T>) => void): void {
    const run = runInPlay();
    if (run) loop.input(() => input(run), urgent);
  }

  function releaseIfFree(run: Run<T>, action: T['action']): void {
    if (![...actions.values()].includes(action)) run.release(action);
  }

  return {
    set(source, action) {
      const last = actions.get(source);
      if (action || last)
        send(true, (run) => {
          actions.delete(source);
          if (last) releaseIfFree(run, last);
          if (!action) return;
          run.press(action);
          actions.set(source, action);
        });
    },
    tap: (action) =>
      send(true, (run) => {
        run.press(action);
        releaseIfFree(run, action);
      }),
    point: (x, y) => send(false, (run) => run.point(x, y)),
    clear(run) {
      for (const action of actions.values()) run?.release(action);
      actions.clear();
    },
  };
}
