import type { GameTypes, Rules } from '../rules';
import { GLIDE, LONG_WAIT, MAX_COORDINATE, POINT } from './format';
import { DAMAGED, Digits, type OpenReplay } from './read';

/** Stands on one input of a replay at a time, so that reading takes no more room for more of them. */
export class InputReader {
  /** The tick that the input acts in, or Infinity past the last one. */
  tick = 0;
  kind = 0;
  /** An action's index or, for the pointer, its x (-1 for none). */
  value = 0;
  y = 0;

  readonly #digits: Digits;
  readonly #lastAction: number;
  readonly #maxY: number;

  constructor(rules: Pick<Rules<GameTypes>, 'actions' | 'pointer'>, { inputs }: OpenReplay) {
    this.#digits = new Digits(inputs.text, inputs.at);
    this.#lastAction = rules.actions.length - 1;
    this.#maxY = rules.pointer === 'xy' ? MAX_COORDINATE : 0;
    this.advance();
  }

  /** Moves on to the next input. Throws if it is not one of this game. */
  advance(): void {
    const digits = this.#digits;
    if (digits.done) {
      this.tick = Infinity;
      return;
    }
    const first = digits.digit();
    if (first >= GLIDE) {
      this.tick++;
      this.kind = POINT;
      this.value = (first - GLIDE) * 64 + digits.digit();
      this.y = 0;
      return;
    }
    const wait = first % 8;
    this.tick += wait === LONG_WAIT ? wait + digits.number() : wait;
    this.kind = first >> 3;
    const isPoint = this.kind === POINT;
    this.value = digits.number() - (isPoint ? 1 : 0);
    this.y = isPoint ? digits.number() : 0;
    const top = isPoint ? MAX_COORDINATE : this.#lastAction;
    if (this.tick < 1 || this.value > top || this.y > this.#maxY) throw new Error(DAMAGED);
  }
}
