import type { GameTypes } from '@arcade/engine/rules';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { GameDefinition } from './definition';
import { createHostCalls } from './host-calls';
import { PlayerInput } from './input/player';
import { Loop } from './loop/loop';
import type { GameSettings } from './props';
import { createPropsReader, type ReadProps } from './props/reader';
import type { Action } from './store/actions';
import type { ReadonlyStore } from './store/during';
import { initialState } from './store/runs';
import { createGameStateSelector } from './store/selectors';
import type { Environment, State } from './store/state';
import { transition } from './store/transition';
import { callHostOnChanges } from './subscribers/host-callbacks';
import { requestSeeds } from './subscribers/seed-request';
import { runPhaseTimers } from './subscribers/timers';

/** One game: its store, the one way to change that, and the subscribers that every game has. */
export class Session<T extends GameTypes> {
  readonly store: ReadonlyStore<State<T>>;
  readonly loop: Loop<T>;
  readonly player: PlayerInput<T>;
  readonly hostCalls = createHostCalls(() => this.#props.onError);
  /** They hear the events of the player's run. Events do not pass through the store, which keeps play cheap. */
  readonly eventListeners = new Set<(event: T['event']) => void>();
  readonly selectGameState = createGameStateSelector<T>();

  readonly #store: StoreApi<State<T>>;
  readonly #readProps = createPropsReader<T>();
  readonly #actions: Action<T>[] = [];
  #props: GameSettings<T>;
  #lastRead: ReadProps<T>;

  constructor(definition: GameDefinition<T>, props: GameSettings<T>) {
    this.#props = props;
    this.#lastRead = this.#readProps(definition, props, false);
    this.store = this.#store = createStore(() => initialState(this.#lastRead));
    // Subscribers run in this order, so the later ones find the run stepped up to the present.
    this.loop = new Loop(this);
    this.player = new PlayerInput(this);
    callHostOnChanges(this);
    requestSeeds(this);
    runPhaseTimers(this);
  }

  get state(): State<T> {
    return this.#store.getState();
  }

  /** The newest props, for those that are functions. The store has the rest. */
  get props(): GameSettings<T> {
    return this.#props;
  }

  /**
   * Applies an action. One that a subscriber dispatches waits its turn, so every subscriber sees
   * every state, in order. The host's callbacks run last, since hosts restart or unmount inside them.
   */
  dispatch(action: Action<T>): void {
    if (this.#actions.push(action) > 1) return;
    try {
      for (const next of this.#actions) this.#store.setState(transition(this.state, next), true);
    } finally {
      this.#actions.length = 0;
    }
    this.hostCalls.flush();
  }

  setEnvironment(changes: Partial<Environment>): void {
    this.dispatch({ type: 'environment', changes });
  }

  setProps(definition: GameDefinition<T>, props: GameSettings<T>): void {
    const last = this.#lastRead;
    this.#props = props;
    this.#lastRead = this.#readProps(definition, props, true);
    if (this.#lastRead !== last) this.dispatch({ type: 'props', props: this.#lastRead });
  }

  /** The time on the game's clock, in milliseconds. */
  now(): number {
    return this.state.environment.scheduler?.now() ?? 0;
  }
}
