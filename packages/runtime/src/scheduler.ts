import type { Cleanup } from './cleanup';
import type { Clock } from './clock';

/** Runs once for each time that it is scheduled. It must catch its own errors. */
export type Task = (now: number) => void;

export const NEXT_FRAME = -Infinity;
export const NEVER = Infinity;

/** Serves every game on a clock with at most one timer and one frame request. */
export interface Scheduler {
  now(): number;
  /** Sets when a task next runs: at a time, on the `NEXT_FRAME`, or `NEVER`. */
  set(task: Task, time: number): void;
}

function createScheduler(clock: Clock): Scheduler {
  const times = new Map<Task, number>();
  let cancelFrame: Cleanup | undefined;
  let cancelTimer: Cleanup | undefined;
  let timerAt = NEVER;
  let running = false;

  function run(isDue: (time: number) => boolean, now: number): void {
    running = true;
    for (const task of [...times.keys()]) {
      if (!isDue(times.get(task) ?? NEVER)) continue;
      times.delete(task);
      task(now);
    }
    running = false;
    arm();
  }

  function onFrame(now: number): void {
    cancelFrame = undefined;
    run((time) => time === NEXT_FRAME, now);
  }

  function onTimer(): void {
    // A coarsened clock can read a little short of the time that was asked for.
    const now = Math.max(clock.now(), timerAt);
    timerAt = NEVER;
    run((time) => time > NEXT_FRAME && time <= now, now);
  }

  function arm(): void {
    let wantsFrame = false;
    let earliest = NEVER;
    for (const time of times.values())
      if (time === NEXT_FRAME) wantsFrame = true;
      else earliest = Math.min(earliest, time);

    if (wantsFrame) cancelFrame ??= clock.onFrame(onFrame);
    else cancelFrame = void cancelFrame?.();

    if (earliest === timerAt) return;
    cancelTimer?.();
    timerAt = earliest;
    cancelTimer = earliest < NEVER ? clock.after(earliest - clock.now(), onTimer) : undefined;
  }

  return {
    now: () => clock.now(),
    set(task, time) {
      if (time === NEVER) times.delete(task);
      else times.set(task, time);
      if (!running) arm();
    },
  };
}

const schedulers = new WeakMap<Clock, Scheduler>();

export function schedulerOf(clock: Clock): Scheduler {
  if (!schedulers.has(clock)) schedulers.set(clock, createScheduler(clock));
  return schedulers.get(clock)!;
}
