import * as v from 'valibot';
import {
  ALPHABET,
  checksum,
  CHECKSUM_LENGTH,
  MAX_INLINE_OPTION,
  MAX_LENGTH,
  MAX_TICKS,
  VERSION,
  type ReplayHeader,
} from './format';

/** Why a replay was refused. */
export interface Refusal {
  ok: false;
  /** A sentence for people. Its wording may change. */
  reason: string;
}

/** What `readReplay` gives. */
export type ReplayReading = ({ ok: true; version: number } & ReplayHeader) | Refusal;

const MAX_HEADER_LENGTH = 65_536;
const UNWRAP_CHUNK = 16_384;
export const DAMAGED = 'The replay is damaged: it was cut short or altered.';

/** How a run ended, as replays and stored best results both hold it. */
export const resultSchema = v.object({
  outcome: v.picklist(['won', 'lost', 'timeout', 'ended']),
  score: v.number(),
  ticks: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

/** The bound on its length bounds its depth too, which would overflow the stack of whoever walks it. */
const optionSchema = v.custom<unknown>(
  (value) => JSON.stringify(value).length <= MAX_INLINE_OPTION,
);

const headerSchema = v.object({
  game: v.string(),
  seed: v.union([v.string(), v.number()]),
  preset: v.string(),
  options: v.record(v.string(), optionSchema),
  hashes: v.record(v.string(), v.number()),
  result: resultSchema,
});

/** Reads the digits of a replay in order. Throws rather than run past their end. */
export class Digits {
  constructor(
    readonly text: string,
    public at: number,
  ) {}

  get done(): boolean {
    return this.at >= this.text.length;
  }

  digit(): number {
    if (this.done) throw new Error(DAMAGED);
    return ALPHABET.indexOf(this.text[this.at++]);
  }

  number(): number {
    let value = 0;
    for (let shift = 0; shift < 25; shift += 5) {
      const digit = this.digit();
      value |= (digit & 31) << shift;
      if (digit < 32) return value;
    }
    throw new Error(DAMAGED);
  }
}

/** A replay whose envelope is sound, with its inputs still unread. */
export interface OpenReplay {
  header: ReplayHeader;
  inputs: Digits;
}

function readHeader(digits: Digits): ReplayHeader {
  try {
    const length = v.parse(v.pipe(v.number(), v.maxValue(MAX_HEADER_LENGTH)), digits.number());
    const head = digits.text.slice(digits.at, (digits.at += length));
    const json = atob(head.replaceAll('-', '+').replaceAll('_', '/'));
    return v.parse(headerSchema, JSON.parse(json), { abortEarly: true });
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}

/** Takes out the breaks that mail and chat add. In chunks, since a search holds every match at once. */
function unwrap(replay: string): string {
  let text = '';
  for (let at = 0; at < replay.length; at += UNWRAP_CHUNK)
    text += replay
      .slice(at, at + UNWRAP_CHUNK)
      .split(/[\s\u200b\u00ad]+/)
      .join('');
  return text;
}

/** Checks the size, version and checksum, and reads the header. Throws the reason for a refusal. */
export function openReplay(replay: unknown): OpenReplay {
  if (typeof replay !== 'string') throw new Error('The replay is not a string.');
  if (replay.length > MAX_LENGTH) throw new Error('The replay is over the limit of 2 MB.');
  const text = unwrap(replay);
  const [prefix, version] = /^rpa([1-9]\d{0,5})-/.exec(text) ?? [];
  if (!prefix) throw new Error('This is not a replay.');
  if (Number(version) > VERSION)
    throw new Error(`The replay is in format ${version}, which needs a newer release.`);
  const body = text.slice(0, -CHECKSUM_LENGTH);
  if (/[^\w-]/.test(text) || checksum(body) !== text.slice(-CHECKSUM_LENGTH))
    throw new Error(DAMAGED);
  const inputs = new Digits(body, prefix.length);
  const header = readHeader(inputs);
  if (header.result.ticks > MAX_TICKS) throw new Error('The replay is over the limit of 4 hours.');
  return { header, inputs };
}

/** Reads what a replay claims, without playing it. Never throws. Trust only `verifyReplay`. */
export function readReplay(replay: unknown): ReplayReading {
  try {
    return { ok: true, version: VERSION, ...openReplay(replay).header };
  } catch (error) {
    return { ok: false, reason: (error as Error).message };
  }
}
