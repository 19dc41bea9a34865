import type { Resolved } from '../options';
import { hash, type Seed } from '../random';
import type { GameTypes, Outcome } from '../rules';

// docs/replays.md describes this format. Stored replays must open in every later release.

export const VERSION = 1;
export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
export const MAX_TICKS = 864_000;
export const MAX_LENGTH = 2_000_000;
export const CHECKSUM_LENGTH = 7;
export const MAX_COORDINATE = 0xffff;

// The kinds of input. A record's first digit is its kind times 8, plus its wait.
export const PRESS = 0;
export const RELEASE = 1;
export const TAP = 2;
export const POINT = 3;
/** As a wait, means that the real wait follows as a number. */
export const LONG_WAIT = 7;
/** First digits from here up are the short form of a pointer that moves along x on every tick. */
export const GLIDE = 32;

/** An option that takes more JSON than this is stored as a hash. */
export const MAX_INLINE_OPTION = 200;

/** The rules that a replay was played by. */
export interface RecordedOptions {
  preset: string;
  /** The options that differ from the preset. */
  options: Record<string, unknown>;
  /** The same for large ones, such as `levels`: a hash of each. Whoever plays it back supplies them. */
  hashes: Record<string, number>;
}

/** What a replay says of itself. Only `verifyReplay` shows whether it is true. */
export interface ReplayHeader extends RecordedOptions {
  game: string;
  seed: Seed;
  /** A replay taken before its run finished has the outcome `ended`. */
  result: { outcome: Outcome; score: number; ticks: number };
}

export function recordOptions<T extends GameTypes>(resolved: Resolved<T>): RecordedOptions {
  const recorded: RecordedOptions = { preset: resolved.preset, options: {}, hashes: {} };
  for (const [name, value] of Object.entries(resolved.changes)) {
    const json = JSON.stringify(value);
    if (json.length > MAX_INLINE_OPTION) recorded.hashes[name] = hash(json);
    else recorded.options[name] = value;
  }
  return recorded;
}

export function checksum(text: string): string {
  return hash(text).toString(36).padStart(CHECKSUM_LENGTH, '0');
}
