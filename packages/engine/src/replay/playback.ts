import { LiveRun } from '../live-run';
import type { Resolved } from '../options';
import type { GameTypes, Rules } from '../rules';
import { recordOptions, type ReplayHeader } from './format';
import { InputReader } from './inputs';
import type { OpenReplay } from './read';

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

/** Throws unless the replay was played with these options. */
export function checkOptions<T extends GameTypes>(
  header: ReplayHeader,
  resolved: Resolved<T>,
): void {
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

/** Throws unless the run has used every input and stands where the replay says that it does. */
export function checkEnd<T extends GameTypes>(
  header: ReplayHeader,
  run: LiveRun<T>,
  input: InputReader,
): void {
  const { outcome, score, ticks } = header.result;
  const agrees =
    input.tick === Infinity &&
    run.tick === ticks &&
    run.world.score === score &&
    (run.result?.outcome ?? 'ended') === outcome;
  if (!agrees) throw new Error('The inputs do not earn the result that the replay claims.');
}

/** Starts a playback at tick 0. Throws unless the replay is of these rules and options. */
export function createPlayback<T extends GameTypes>(
  rules: Rules<T>,
  resolved: Resolved<T>,
  opened: OpenReplay,
  onEvent?: (event: T['event']) => void,
): Playback<T> {
  const { header } = opened;
  checkGame(header, rules.id);
  checkOptions(header, resolved);
  const run = new LiveRun(rules, header.seed, resolved, onEvent);
  const input = new InputReader(rules, opened);

  function feed(): number {
    for (; input.tick === run.tick + 1; input.advance())
      run.enqueue(input.kind, input.value, input.y);
    return input.tick - run.tick;
  }

  return {
    run,
    feed,
    playTo(tick) {
      while (run.tick < tick && !run.result) run.step(Math.min(feed() - 1, tick - run.tick));
    },
    checkEnd: () => checkEnd(header, run, input),
  };
}
