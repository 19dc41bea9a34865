import type { Cleanup } from '../cleanup';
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

  /** Runs the tasks that are set for a time in this range. */
  function run(from: number, to: number, now: number): void {
    running = true;
    times.forEach((time, task) => {
      if (time < from || time > to) return;
      // It keeps its place, so that setting it again does not bring it round twice.
      times.set(task, NEVER);
      task(now);
    });
    running = false;
    arm();
  }

  function onFrame(now: number): void {
    cancelFrame = undefined;
    run(NEXT_FRAME, NEXT_FRAME, now);
  }

  function onTimer(): void {
    // A coarsened clock can read a little short of the time that was asked for.
    const now = Math.max(clock.now(), timerAt);
    timerAt = NEVER;
    run(-Number.MAX_VALUE, now, now);
  }

  function arm(): void {
    let wantsFrame = false;
    let earliest = NEVER;
    times.forEach((time, task) => {
      if (time === NEVER) times.delete(task);
      else if (time === NEXT_FRAME) wantsFrame = true;
      else if (time < earliest) earliest = time;
    });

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
      if (time === (times.get(task) ?? NEVER)) return;
      times.set(task, time);
      if (!running) arm();
    },
  };
}

const schedulers = new WeakMap<Clock, Scheduler>();

export function schedulerOf(clock: Clock): Scheduler {
  if (!schedulers.has(clock)) schedulers.set(clock, createScheduler(clock));
  return schedulers.get(clock)!;
}

/** Calls back once, after this many milliseconds. */
export function delay(scheduler: Scheduler, ms: number, callback: () => void): Cleanup {
  const task = (): void => callback();
  scheduler.set(task, scheduler.now() + ms);
  return () => scheduler.set(task, NEVER);
}
