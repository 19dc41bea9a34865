import { Allowance } from './allowance';
import { invalid, readOption, type Resolved } from './options';
import { checkSeed, createRandom, type Seed } from './random';
import { MAX_COORDINATE, POINT, PRESS, recordOptions, RELEASE, TAP } from './replay/format';
import type { InputReader } from './replay/inputs';
import { Recorder } from './replay/recorder';
import {
  TICKS_PER_SECOND,
  type GameTypes,
  type Outcome,
  type Play,
  type Result,
  type Rules,
} from './rules';
import type { Hud, Run } from './run';

const ENDINGS = { default: 'lost', oneOf: ['won', 'lost'] } as const;

const quantise = (value: number): number =>
  Math.min(Math.max(Math.round(value), 0), MAX_COORDINATE);

/** A run, with what the runtime needs to pace it. A class, so that every run has one fast shape. */
export class LiveRun<T extends GameTypes> implements Run<T> {
  readonly world: T['world'];
  readonly options: Resolved<T>['values'];
  tick = 0;
  result: Result<T> | null = null;
  /** The part of a step that `speed` has left over. */
  stepDue = 0;
  /** A replay to take the inputs from as they act. None is queued or recorded, so they take no room. */
  stream?: InputReader;

  readonly #play: { -readonly [Key in keyof Play<T>]: Play<T>[Key] };
  readonly #recorder = new Recorder();
  /** Counts every press, so that a run which is loaded from a replay goes on with what it had left. */
  readonly #allowance = new Allowance();
  readonly #held: boolean[];
  readonly #lastTick: number;
  /** Three numbers an input: its kind, then an action's index or the pointer's x and y. */
  readonly #queue: number[] = [];
  #queued = 0;
  #outcome: Outcome | null = null;
  readonly #events: T['event'][] = [];
  readonly #onEvent?: (event: T['event']) => void;
  #showsTime?: boolean;

  constructor(
    readonly rules: Rules<T>,
    readonly seed: Seed,
    readonly resolved: Resolved<T>,
    onEvent?: (event: T['event']) => void,
  ) {
    this.options = resolved.values;
    this.#onEvent = onEvent;
    this.#held = rules.actions.map(() => false);
    this.#lastTick = Math.round((this.options.timeLimitSeconds ?? Infinity) * TICKS_PER_SECOND);
    this.#play = {
      options: this.options,
      tick: 0,
      pointer: null,
      random: createRandom(checkSeed(seed)),
      held: (action) => this.#held[this.#indexOf(action)],
      emit: (event) => void (onEvent && this.#events.push(event)),
      end: (outcome) => void (this.#outcome ??= readOption('outcome', ENDINGS, outcome)),
    };
    this.world = rules.create(this.#play);
    this.#checkScore();
  }

  get hud(): Hud<T> {
    const hud = this.rules.hud?.(this.world, this.#play) ?? { score: this.world.score };
    if (this.#lastTick === Infinity) return hud;
    return { ...hud, secondsLeft: Math.ceil((this.#lastTick - this.tick) / TICKS_PER_SECOND) };
  }

  /** Whether a person could make one more press in the coming tick. */
  get canPress(): boolean {
    return this.#allowance.has(this.tick + 1);
  }

  press(action: T['action']): void {
    this.enqueue(PRESS, this.#indexOf(action), 0);
  }

  release(action: T['action']): void {
    const index = this.#indexOf(action);
    const isTap = this.#lastQueued() === PRESS && this.#queue[this.#queued - 2] === index;
    if (isTap) this.#queue[this.#queued - 3] = TAP;
    else this.enqueue(RELEASE, index, 0);
  }

  point(x: number | null, y = 0): void {
    if (x !== null && !Number.isFinite(x + y))
      throw invalid('point', `${x}, ${y}`, 'expected finite numbers, or null');
    // Of several moves in a row, only the last matters.
    if (this.#lastQueued() === POINT) this.#queued -= 3;
    if (x === null) this.enqueue(POINT, -1, 0);
    else this.enqueue(POINT, quantise(x), this.rules.pointer === 'xy' ? quantise(y) : 0);
  }

  /** Queues an input in the terms of the replay format, exactly as it is. */
  enqueue(kind: number, value: number, y: number): void {
    if (this.result || (kind === POINT && !this.rules.pointer)) return;
    if (kind === PRESS || kind === TAP) this.#allowance.take(this.tick + 1);
    this.#queue[this.#queued++] = kind;
    this.#queue[this.#queued++] = value;
    this.#queue[this.#queued++] = y;
  }

  step(ticks = 1): void {
    if (!(ticks >= 0)) throw invalid('ticks', ticks, 'expected 0 or more');
    const { rules, world } = this;
    const { speed, scoreGoal } = this.options;
    for (; ticks >= 1 && !this.result; ticks--) {
      this.#play.tick = ++this.tick;
      if (this.#queued) this.#applyQueue();
      if (this.stream) this.#applyStream(this.stream);
      for (this.stepDue += speed; this.stepDue >= 1 && !this.#outcome; this.stepDue--)
        rules.step(world, this.#play);
      this.#checkScore();
      if (scoreGoal !== null && world.score >= scoreGoal) this.#finish('won');
      else if (this.#outcome) this.#finish(this.#outcome);
      else if (this.tick >= this.#lastTick) this.#finish('timeout');
      // Handlers run between ticks, so whatever they read, do or throw, the run is whole.
      if (this.#events.length) for (const event of this.#events.splice(0)) this.#onEvent!(event);
    }
  }

  /** How many ticks from now something visible next happens, if no further input comes. */
  ticksUntilChange(): number {
    if (this.#queued) return 1;
    const steps = this.rules.stepsUntilChange?.(this.world, this.#play) ?? 1;
    const ticks = Math.ceil((steps - this.stepDue) / this.options.speed);
    // A clock on display must be seen to move, though nothing on the field does.
    this.#showsTime ??= 'seconds' in this.hud;
    return Math.min(
      ticks,
      this.#showsTime ? TICKS_PER_SECOND - (this.tick % TICKS_PER_SECOND) : Infinity,
      this.#lastTick < Infinity
        ? ((this.#lastTick - this.tick - 1) % TICKS_PER_SECOND) + 1
        : Infinity,
    );
  }

  end(): void {
    if (!this.result) this.#finish('ended');
  }

  inspect(): T['inspection'] {
    return this.rules.inspect?.(this.world, this.#play);
  }

  replay(): string | null {
    const { outcome = 'ended', score = this.world.score } = this.result ?? {};
    return this.#recorder.write({
      game: this.rules.id,
      seed: this.seed,
      ...recordOptions(this.resolved),
      result: { outcome, score, ticks: this.tick },
    });
  }

  /** The kind of the newest input that no tick has taken yet. */
  #lastQueued(): number {
    return this.#queued ? this.#queue[this.#queued - 3] : -1;
  }

  /** Unchecked, an own game's slip would show only later, as a replay that cannot be read. */
  #checkScore(): void {
    const score = this.world?.score;
    if (!Number.isFinite(score)) throw invalid('world.score', score, 'expected a number');
  }

  #indexOf(action: T['action']): number {
    const { actions } = this.rules;
    const index = actions.indexOf(action);
    if (index < 0) throw invalid('action', action, `expected one of ${actions.join(', ')}`);
    return index;
  }

  #applyQueue(): void {
    const queue = this.#queue;
    for (let i = 0; i < this.#queued; i += 3) this.#apply(queue[i], queue[i + 1], queue[i + 2]);
    this.#queued = 0;
  }

  #applyStream(input: InputReader): void {
    for (; input.tick === this.tick; input.advance()) this.#apply(input.kind, input.value, input.y);
  }

  #apply(kind: number, value: number, y: number): void {
    if (this.#outcome) return;
    if (kind !== POINT) this.#applyKey(kind, value);
    else if (this.rules.pointer) this.#applyPoint(value, y);
  }

  #applyKey(kind: number, index: number): void {
    const { rules, world } = this;
    if (kind === RELEASE && !this.#held[index]) return;
    if (!this.stream) this.#recorder.add(this.tick, kind, index, 0);
    if (kind !== RELEASE) {
      this.#held[index] = true;
      rules.press?.(world, rules.actions[index], this.#play);
    }
    if (kind !== PRESS && !this.#outcome) {
      this.#held[index] = false;
      rules.release?.(world, rules.actions[index], this.#play);
    }
  }

  #applyPoint(x: number, y: number): void {
    const { pointer } = this.#play;
    if (pointer ? pointer.x === x && pointer.y === y : x < 0) return;
    if (!this.stream) this.#recorder.add(this.tick, POINT, x, y);
    this.#play.pointer = x < 0 ? null : { x, y };
    this.rules.point?.(this.world, this.#play);
  }

  #finish(outcome: Outcome): void {
    const stats = this.rules.stats?.(this.world) ?? {};
    this.result = { outcome, score: this.world.score, ticks: this.tick, stats };
  }
}
