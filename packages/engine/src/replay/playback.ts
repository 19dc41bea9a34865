import { LiveRun } from '../live-run';
import type { Resolved } from '../options';
import type { GameTypes, Rules } from '../rules';
import {
  GLIDE,
  LONG_WAIT,
  MAX_COORDINATE,
  POINT,
  recordOptions,
  type ReplayHeader,
} from './format';
import { DAMAGED, Digits, type OpenReplay } from './read';

/** A run that takes its inputs from a replay. */
export interface Playback<T extends GameTypes> {
  run: LiveRun<T>;
  /** Queues the inputs of the coming tick, and returns how many ticks off the next ones are. */
  feed(): number;
  /** Plays up to this tick, or to the finish. */
  playTo(tick: number): void;
  /** Throws unless the run has used every input and stands where the replay says that it does. */
  checkEnd(): void;
}

/** Throws unless the replay is of this game. */
export function checkGame(header: ReplayHeader, id: string): void {
  if (header.game !== id) throw new Error(`The replay is of another game, not ${id}.`);
}

function checkOptions<T extends GameTypes>(header: ReplayHeader, resolved: Resolved<T>): void {
  const wanted = recordOptions(resolved);
  if (header.preset !== wanted.preset)
    throw new Error(`The replay was played with another preset, not ${wanted.preset}.`);
  for (const part of ['options', 'hashes'] as const)
    for (const name in { ...wanted[part], ...header[part] })
      if (JSON.stringify(header[part][name]) !== JSON.stringify(wanted[part][name]))
        throw new Error(
          `The replay was played with other options: ${name.slice(0, 40)} is not the same.`,
        );
}

/** Starts a playback at tick 0. Throws unless the replay is of these rules and options. */
export function createPlayback<T extends GameTypes>(
  rules: Rules<T>,
  resolved: Resolved<T>,
  { header, inputs }: OpenReplay,
  onEvent?: (event: T['event']) => void,
): Playback<T> {
  checkGame(header, rules.id);
  checkOptions(header, resolved);
  const run = new LiveRun(rules, header.seed, resolved, onEvent);
  const digits = new Digits(inputs.text, inputs.at);
  const next = { tick: 0, kind: 0, value: 0, y: 0 };

  function readNext(): void {
    if (digits.done) {
      next.tick = Infinity;
      return;
    }
    const first = digits.digit();
    if (first >= GLIDE) {
      next.tick++;
      next.kind = POINT;
      next.value = (first - GLIDE) * 64 + digits.digit();
      next.y = 0;
      return;
    }
    const wait = first % 8;
    next.tick += wait === LONG_WAIT ? wait + digits.number() : wait;
    next.kind = first >> 3;
    const isPoint = next.kind === POINT;
    next.value = digits.number() - (isPoint ? 1 : 0);
    next.y = isPoint ? digits.number() : 0;
    const top = isPoint ? MAX_COORDINATE : rules.actions.length - 1;
    const topY = rules.pointer === 'xy' ? MAX_COORDINATE : 0;
    if (next.tick < 1 || next.value > top || next.y > topY) throw new Error(DAMAGED);
  }

  function feed(): number {
    for (; next.tick === run.tick + 1; readNext()) run.enqueue(next.kind, next.value, next.y);
    return next.tick - run.tick;
  }

  readNext();
  return {
    run,
    feed,
    playTo(tick) {
      while (run.tick < tick && !run.result) run.step(Math.min(feed() - 1, tick - run.tick));
    },
    checkEnd() {
      const { outcome, score, ticks } = header.result;
      const agrees =
        next.tick === Infinity &&
        run.tick === ticks &&
        run.world.score === score &&
        (run.result?.outcome ?? 'ended') === outcome;
      if (!agrees) throw new Error('The inputs do not earn the result that the replay claims.');
    },
  };
}
