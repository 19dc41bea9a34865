import type { Resolved } from '@arcade/engine/options';
import { InputReader } from '@arcade/engine/replay/inputs';
import { deviceLimit, findExcess, humanLimit } from '@arcade/engine/replay/press-limits';
import { openReplay } from '@arcade/engine/replay/read';
import { checkSetup, earnResult } from '@arcade/engine/replay/verify';
import { TICKS_PER_SECOND, type GameTypes, type Rules } from '@arcade/engine/rules';
import type { TicketClaims } from './ticket';
import type { Judgement, RefusalCode } from './types';

/** A key is played at once, which can put an honest game this far ahead of the clock. */
const LEAD_SECONDS = 2 / TICKS_PER_SECOND;

/** A contest's settings, checked and filled in. */
export interface Terms<T extends GameTypes> {
  rules: Rules<T>;
  resolved: Resolved<T>;
  maxPausedSeconds: number;
  maxClockSkewSeconds: number;
  maxPressesPerSecond: number | undefined;
  allowUnfinished: boolean;
}

class Refused extends Error {
  constructor(
    readonly code: RefusalCode,
    reason: string,
  ) {
    super(reason);
  }
}

/** Gives a code to whatever a check of the engine throws. */
function refusing<Value>(code: RefusalCode, check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    throw new Refused(code, (error as Error).message);
  }
}

function checkClock<T extends GameTypes>(terms: Terms<T>, ticks: number, age: number): void {
  const { maxPausedSeconds, maxClockSkewSeconds } = terms;
  const played = ticks / TICKS_PER_SECOND;
  const times = `The run lasts ${played.toFixed(1)} s, and its ticket is ${age.toFixed(1)} s old`;
  if (played - age > LEAD_SECONDS + maxClockSkewSeconds)
    throw new Refused('too-early', `${times}: it claims more play time than has passed.`);
  if (age - played > maxPausedSeconds + maxClockSkewSeconds)
    throw new Refused(
      'too-late',
      `${times}: it was paused, slowed or held back for over ${maxPausedSeconds} s.`,
    );
}

/** Judges the replay that came with a true ticket. The checks that cost little come first. */
export function judgeRun<T extends GameTypes>(
  terms: Terms<T>,
  { ticketId, seed, player, issuedAt }: TicketClaims,
  replay: unknown,
  time: number,
): Judgement<T> {
  const { rules, resolved, maxPressesPerSecond } = terms;
  try {
    const opened = refusing('invalid-replay', () => openReplay(replay));
    const { header } = opened;
    refusing('wrong-game', () => checkSetup(header, rules, seed, resolved));
    if (header.result.outcome === 'ended' && !terms.allowUnfinished)
      throw new Refused('unfinished', 'The run was not played to its end.');
    checkClock(terms, header.result.ticks, (time - issuedAt) / 1000);

    const limit = maxPressesPerSecond ? deviceLimit(maxPressesPerSecond) : humanLimit();
    const excess = refusing('invalid-replay', () =>
      findExcess(new InputReader(rules, opened), limit),
    );
    if (excess) throw new Refused('too-fast', excess);

    const result = refusing('wrong-result', () => earnResult(rules, resolved, opened));
    return { ok: true, result, ticketId, player };
  } catch (error) {
    const { code, message } = error as Refused;
    return { ok: false, code, reason: message };
  }
}
