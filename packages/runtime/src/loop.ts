import type { Bot } from '@arcade/engine/bot';
import type { LiveRun } from '@arcade/engine/live-run';
import type { GameTypes } from '@arcade/engine/rules';
import { TICK_MS } from './clock';
import { NEVER, NEXT_FRAME, type Scheduler } from './scheduler';

/** The most ticks that a stall makes up for, so that it cannot kill the player. */
const MAX_LAG = 5;
/** The most ticks that quick keys may run ahead of the clock. */
const MAX_LEAD = 2;
/** Keeps a timer that fires exactly on a tick from being rounded to the one before. */
const SLACK = 1e-6;

/** What a picture needs frames for. */
export interface Motion {
  /** Something moves between ticks, while the run goes on. */
  gliding: boolean;
  /** An effect has not ended yet. */
  fading: boolean;
}

/** A run for the loop to keep in step with the clock. */
export interface Drive<T extends GameTypes> {
  run: LiveRun<T>;
  /** Plays in place of a person. */
  bot?: Bot<T>;
  /** Ticks for each tick of real time. */
  rate?: number;
}

export interface LoopHooks {
  paint(fraction: number, now: number): Motion | undefined;
  /** Tells the world what has changed. It may call back into the loop. */
  publish(): void;
  fail(error: unknown): void;
}

/** Steps one game at 60 Hz and paints it, and sleeps whenever nothing visible will happen. */
export interface Loop<T extends GameTypes> {
  scheduler?: Scheduler;
  attach(scheduler: Scheduler | undefined): void;
  /** Shows this run, and keeps it going or still. Then paints and publishes. */
  drive(drive: Drive<T>, ticking: boolean): void;
  /** Runs the ticks that were slept through. */
  catchUp(): void;
  /** Queues an input at the present tick. An `urgent` one is played and painted at once. */
  input(queue: () => void, urgent: boolean): void;
}

export function createLoop<T extends GameTypes>(hooks: LoopHooks): Loop<T> {
  let current: Drive<T>;
  let ticking = false;
  let gliding = false;
  /** The clock's time at tick 0. */
  let origin = 0;
  /** The clock's time in ticks, when last read. */
  let due = 0;
  /** The tick that the loop means to wake at. */
  let planned = 0;
  let earlyTick = -1;
  let botTick = 0;

  const tickMs = (): number => TICK_MS / (current.rate ?? 1);
  const now = (): number => loop.scheduler?.now() ?? 0;

  function guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      hooks.fail(error);
    }
  }

  function advance(time: number): void {
    if (!ticking || !loop.scheduler) return;
    const { run, bot, rate = 1 } = current;
    const elapsed = (time - origin) / tickMs() + SLACK;
    const allowed = planned + MAX_LAG * rate;
    if (elapsed > allowed) origin += (elapsed - allowed) * tickMs();
    due = Math.max(due, Math.min(elapsed, allowed));
    while (run.tick + 1 <= due && !run.result) {
      if (bot) botTick = run.tick + (bot(run) || 1);
      run.step(bot ? 1 : due - run.tick);
    }
  }

  /** `isOneOff` says that a change in the very next tick is chance, and not worth starting frames for. */
  function settle(time: number, isOneOff = false): void {
    const { run, bot } = current;
    const { speed } = run.options;
    const between = Math.max(due - run.tick, 0) * speed - Math.max(speed - 1, 0);
    const isWhole = run.result || run.tick === earlyTick;
    const motion = hooks.paint(isWhole ? 1 : run.stepDue + between, time);
    const going = ticking && !run.result;
    gliding = going && !!motion?.gliding;

    const ticks = !going ? NEVER : gliding ? 1 : run.ticksUntilChange();
    planned = Math.min(run.tick + ticks, going && bot ? botTick : NEVER);
    const wantsFrame = motion?.fading || gliding || (planned <= run.tick + 1 && !isOneOff);
    loop.scheduler?.set(wake, wantsFrame ? NEXT_FRAME : origin + planned * tickMs());
    hooks.publish();
  }

  function wake(time: number): void {
    guard(() => {
      advance(time);
      settle(time);
    });
  }

  function restartClock(): void {
    origin = now() - due * tickMs();
    planned = current.run.tick + 1;
  }

  const loop: Loop<T> = {
    attach(scheduler) {
      loop.scheduler?.set(wake, NEVER);
      loop.scheduler = scheduler;
      if (current) restartClock();
    },
    drive(drive, shouldTick) {
      const changed = drive !== current || shouldTick !== ticking;
      if (drive !== current) {
        due = botTick = drive.run.tick;
        earlyTick = -1;
      }
      current = drive;
      ticking = shouldTick;
      if (changed) restartClock();
      guard(() => settle(now()));
    },
    catchUp: () => guard(() => advance(now())),
    input(queue, urgent) {
      // While something glides a frame is on its way, and that frame's tick takes the input.
      if (gliding) return queue();
      loop.catchUp();
      queue();
      guard(() => {
        const { run } = current;
        if (urgent && ticking && loop.scheduler && run.tick < due + MAX_LEAD - 1) {
          run.step();
          earlyTick = run.tick;
        }
        settle(now(), urgent);
      });
    },
  };
  return loop;
}
