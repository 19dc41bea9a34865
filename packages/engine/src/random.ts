import { invalid } from './options';

/** Decides everything random in a run. 7 and '7' are the same seed. */
export type Seed = number | string;

const MAX_SEED_LENGTH = 256;

/** Returns the seed, or throws if it is not one. */
export function checkSeed(seed: unknown): Seed {
  const fits =
    typeof seed === 'string' ? seed.length <= MAX_SEED_LENGTH : Number.isSafeInteger(seed);
  if (fits) return seed as Seed;
  throw invalid('seed', seed, `expected an integer or up to ${MAX_SEED_LENGTH} characters`);
}

// Stored replays depend on every bit of what follows: it can never change.

/** 32-bit FNV-1a over UTF-16 code units. It catches accidents, not forgers. */
export function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return sum >>> 0;
}

/** A generator of numbers in [0, 1): a golden-ratio counter, scrambled by xor-shifts and multiplies. */
export function createRandom(seed: Seed): () => number {
  const counter = Int32Array.of(hash(String(seed)));
  return () => {
    let bits = (counter[0] += 0x9e3779b9) | 0;
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 0x1_0000_0000;
  };
}
