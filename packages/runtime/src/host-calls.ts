/** Calls the host's code in order, once the game's own state is settled. */
export interface HostCalls {
  add(call: () => void): void;
  /** Queues a report of an error. */
  report(error: unknown): void;
  /** Makes the queued calls. A call may restart or unmount the game, or throw, without harm. */
  flush(): void;
}

export const toError = (thrown: unknown): Error =>
  thrown instanceof Error ? thrown : new Error(String(thrown));

/** Gives an error to the host's `onError`, or else to the console. It never throws. */
export function report(thrown: unknown, onError: unknown): void {
  try {
    (typeof onError === 'function' ? onError : console.error)(toError(thrown));
  } catch (error) {
    console.error(error);
  }
}

export function createHostCalls(getOnError: () => unknown): HostCalls {
  const calls: (() => void)[] = [];
  let isFlushing = false;

  return {
    add: (call) => void calls.push(call),
    report: (error) => void calls.push(() => report(error, getOnError())),
    flush() {
      if (isFlushing) return;
      isFlushing = true;
      for (const call of calls)
        try {
          call();
        } catch (error) {
          report(error, getOnError());
        }
      calls.length = 0;
      isFlushing = false;
    },
  };
}
