// The steps of a transition that put a run on show.
import { LiveRun } from '@arcade/engine/live-run';
import type { Seed } from '@arcade/engine/random';
import type { GameTypes, Rules } from '@arcade/engine/rules';
import type { Hud } from '@arcade/engine/run';
import { shallow } from 'zustand/vanilla/shallow';
import { toError } from '../host-calls';
import type { ReadProps } from '../props/reader';
import { setupOf } from '../props/rule-set';
import type { FailureCause, InputSource, Phase, SessionRun, State } from './state';

const DEALT = { is: 'player', origin: 'dealt' } as const;

/** Stand in for a game that throws before it has a first run, so that the error has a box to show in. */
const BLANK_RULES: unknown = { actions: [], create: () => ({ score: 0 }) };
const BLANK_PRESENTATION = {
  width: 400,
  height: 300,
  title: 'error',
  help: 'error',
  touchHelp: 'error',
  keys: {},
} as const;

export function fail<T extends GameTypes>(
  state: State<T>,
  thrown: unknown,
  by: FailureCause = 'deal',
): State<T> {
  return { ...state, phase: { is: 'failed', by, error: toError(thrown) } };
}

/** The HUD keeps its identity while its values do, so that nothing renders again. */
export function withHud<T extends GameTypes>(state: State<T>, hud: Hud<T>): State<T> {
  // A copy, since a game may hand out an object that it goes on changing.
  return shallow(hud, state.hud) ? state : { ...state, hud: { ...hud } };
}

/** Shows these runs under the present view options, or fails if the game's own code throws. */
export function show<T extends GameTypes>(
  state: State<T>,
  runs: readonly SessionRun<T>[],
  phase: Phase<T>,
): State<T> {
  const [{ rules, live }] = runs;
  try {
    const setup = setupOf(rules, state.view);
    const presentation = rules.definition.present(setup);
    return withHud({ ...state, runs, phase, setup, presentation }, live.hud);
  } catch (error) {
    return fail(state, error);
  }
}

/** Shows a new run of the rules that the props give. With no seed, it is a random one. */
export function deal<T extends GameTypes>(
  state: State<T>,
  seed: Seed | undefined,
  source: InputSource<T> = DEALT,
  phase: Phase<T> = { is: 'ready' },
): State<T> {
  const { rules, randomSeed } = state;
  const events: T['event'][] = [];
  // A linear congruential step keeps the transition pure, and repeats no seed in 2^32 runs.
  const nextSeed = randomSeed === null ? null : (Math.imul(randomSeed, 1664525) + 1013904223) >>> 0;
  try {
    const live = new LiveRun(
      rules.definition.rules,
      seed ?? randomSeed ?? 0,
      rules.options,
      (event) => events.push(event),
    );
    return show({ ...state, randomSeed: nextSeed }, [{ live, rules, source, events }], phase);
  } catch (error) {
    return fail(state, error);
  }
}

/** Shows a new run that is ready for the player. */
export function dealReady<T extends GameTypes>(state: State<T>): State<T> {
  return deal(state, state.settings.seed);
}

/** Leaves the run on show, and has storage look for a saved one that fits the props. */
export function reset<T extends GameTypes>(state: State<T>): State<T> {
  return dealReady({ ...state, isStorageRead: false });
}

export function initialState<T extends GameTypes>(props: ReadProps<T>): State<T> {
  const { rules, settings } = props;
  const live = new LiveRun(BLANK_RULES as Rules<T>, 0, rules.options);
  return dealReady({
    ...props,
    phase: { is: 'ready' },
    preferences: { muted: settings.defaultMuted ?? true },
    environment: { isMounted: false, isAway: false },
    runs: [{ live, rules, source: DEALT, events: [] }],
    hud: live.hud,
    setup: setupOf(rules, props.view),
    presentation: BLANK_PRESENTATION,
    bests: {},
    randomSeed: null,
    isStartPending: !!settings.autoStart,
    isStorageRead: false,
    hasInteracted: false,
  });
}
