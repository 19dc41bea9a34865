import {
  ALPHABET,
  checksum,
  GLIDE,
  LONG_WAIT,
  MAX_LENGTH,
  MAX_TICKS,
  POINT,
  VERSION,
  type ReplayHeader,
} from './format';

/** Five bits a digit, the lowest first; the sixth bit says that another digit follows. */
function writeNumber(digits: number[], value: number): void {
  for (; value >= 32; value >>= 5) digits.push(32 | (value & 31));
  digits.push(value);
}

const spell = (digits: number[]): string => digits.map((digit) => ALPHABET[digit]).join('');

const escapeUnit = (unit: string): string =>
  `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Notes each input as it acts, and writes the replay when asked. */
export class Recorder {
  /** The inputs up to the last `write`, so that saving a long run again spells only what is new. */
  #text = '';
  readonly #digits: number[] = [];
  #tick = 0;

  /** `value` is an action's index or, for the pointer, its x (-1 for none). */
  add(tick: number, kind: number, value: number, y: number): void {
    const digits = this.#digits;
    if (tick > MAX_TICKS || this.#text.length + digits.length > MAX_LENGTH) return;
    const wait = tick - this.#tick;
    this.#tick = tick;
    if (kind === POINT && wait === 1 && y === 0 && value >= 0 && value < 2048) {
      digits.push(GLIDE + (value >> 6), value & 63);
      return;
    }
    digits.push(kind * 8 + Math.min(wait, LONG_WAIT));
    if (wait >= LONG_WAIT) writeNumber(digits, wait - LONG_WAIT);
    writeNumber(digits, kind === POINT ? value + 1 : value);
    if (kind === POINT) writeNumber(digits, y);
  }

  /** The replay, or null if the run is past the limits. */
  write(header: ReplayHeader): string | null {
    const json = JSON.stringify(header).replace(/[^ -~]/g, escapeUnit);
    const head = btoa(json).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
    const length: number[] = [];
    writeNumber(length, head.length);
    this.#text += spell(this.#digits.splice(0));
    const body = `rpa${VERSION}-${spell(length)}${head}${this.#text}`;
    const replay = body + checksum(body);
    return header.result.ticks > MAX_TICKS || replay.length > MAX_LENGTH ? null : replay;
  }
}
