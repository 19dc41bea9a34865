import type { RuleOptions } from '@arcade/engine/options';
import type { Seed } from '@arcade/engine/random';
import type { GameTypes, Result, Rules } from '@arcade/engine/rules';
import type { TicketClaims } from './ticket';

/** What a contest holds its runs to. Give every server the same. */
export interface ContestSetup<T extends GameTypes> {
  rules: Rules<T>;
  /** The rule options that the page plays by. Default: the game's defaults. */
  options?: RuleOptions<NoInfer<T>>;
  /** Signs the tickets: 32 or more random characters, which no browser may see. Undefined is an error. */
  secret: string | undefined;
  /** The server's clock, in milliseconds. Default: `Date.now`. */
  now?: () => number;
  /** How much older than its run a ticket may be: pauses, slow motion and sending, together. Default: 60. */
  maxPausedSeconds?: number;
  /** How far the clock that judges may be from the one that issued. Default: 0.25. */
  maxClockSkewSeconds?: number;
  /** Applies this limit, as `verifyReplay` does, in place of the one on what a person can keep up. */
  maxPressesPerSecond?: number;
  /** Accepts a run with the outcome `ended`, for a game that has no finish of its own. Default: false. */
  allowUnfinished?: boolean;
}

/** Why a run was refused. A code keeps its meaning in every release. */
export type RefusalCode =
  | 'invalid-ticket'
  | 'invalid-replay'
  | 'wrong-game'
  | 'unfinished'
  | 'too-early'
  | 'too-late'
  | 'too-fast'
  | 'wrong-result';

/** A run that does not count. */
export interface ContestRefusal {
  ok: false;
  code: RefusalCode;
  /** A sentence for the organiser. Its wording may change. */
  reason: string;
}

/** What `judge` gives. Store a run under its `ticketId`, as a unique key, so that a ticket counts once. */
export type Judgement<T extends GameTypes = GameTypes> =
  { ok: true; result: Result<T>; ticketId: string; player: string | undefined } | ContestRefusal;

/** Gives out tickets and judges the runs that come back. It remembers nothing. */
export interface Contest<T extends GameTypes = GameTypes> {
  /** Starts the clock for one run, so call it as play begins. The seed is random by default. */
  issue(request?: { seed?: Seed; player?: string }): Promise<{ ticket: string; seed: Seed }>;
  /** Checks a run against its ticket and plays it. It never throws on what it is sent. */
  judge(entry: { ticket?: unknown; replay?: unknown }): Promise<Judgement<T>>;
  /** What a ticket of this contest says, however old it is. Null for anything else. */
  readTicket(ticket: unknown): Promise<TicketClaims | null>;
}
