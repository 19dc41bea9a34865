import { invalid, readOption, resolveOptions } from '@arcade/engine/options';
import { checkSeed } from '@arcade/engine/random';
import { readMaxPresses } from '@arcade/engine/replay/press-limits';
import type { GameTypes } from '@arcade/engine/rules';
import { judgeRun, type Terms } from './judge-run';
import { createSigner } from './ticket';
import type { Contest, ContestSetup } from './types';

const MIN_SECRET_LENGTH = 32;
const MAX_PLAYER_LENGTH = 256;
const SECONDS = { default: 0, min: 0, fractional: true };

function readTerms<T extends GameTypes>({
  rules,
  options,
  maxPausedSeconds = 60,
  maxClockSkewSeconds = 0.25,
  maxPressesPerSecond,
  allowUnfinished = false,
}: ContestSetup<T>): Terms<T> {
  if (typeof rules?.step !== 'function')
    throw invalid('rules', rules, 'expected the rules of a game, such as tetrisRules');
  return {
    rules,
    resolved: resolveOptions(rules, options),
    maxPausedSeconds: readOption('maxPausedSeconds', SECONDS, maxPausedSeconds),
    maxClockSkewSeconds: readOption('maxClockSkewSeconds', SECONDS, maxClockSkewSeconds),
    maxPressesPerSecond:
      maxPressesPerSecond === undefined ? undefined : readMaxPresses(maxPressesPerSecond),
    allowUnfinished: readOption('allowUnfinished', { default: false }, allowUnfinished),
  };
}

/** The error leaves the value out, as it would end up in a log. */
function checkSecret(secret: unknown): string {
  if (typeof secret === 'string' && secret.length >= MIN_SECRET_LENGTH) return secret;
  throw new Error(
    `Invalid secret: expected a string of ${MIN_SECRET_LENGTH} or more random characters. Make one with: openssl rand -hex 32`,
  );
}

function checkPlayer(player: unknown): string | undefined {
  if (player === undefined) return player;
  if (typeof player === 'string' && player.length <= MAX_PLAYER_LENGTH) return player;
  throw invalid('player', player, `expected a string of up to ${MAX_PLAYER_LENGTH} characters`);
}

/** One spelling for one game with its options, however the organiser wrote them. */
function nameGame<T extends GameTypes>({ rules, resolved: { preset, changes } }: Terms<T>): string {
  const names = Object.keys(changes).sort();
  return JSON.stringify([rules.id, preset, names.map((name) => [name, changes[name]])]);
}

/**
 * Makes the checks that a contest needs on its server: signed tickets, the clock, the pace of the
 * presses and the replay itself. A bot that plays at human speed still passes. Throws on a bad setup.
 */
export function createContest<T extends GameTypes>(setup: ContestSetup<T>): Contest<T> {
  const { secret, now = () => Date.now() } = { ...setup };
  const terms = readTerms({ ...setup });
  const signer = createSigner(checkSecret(secret), nameGame(terms));
  if (typeof now !== 'function') throw invalid('now', now, 'expected a function, such as Date.now');

  function readClock(): number {
    const time = now();
    // With NaN for the time, no run would ever be too early or too late.
    if (!Number.isFinite(time)) throw invalid('now()', time, 'expected milliseconds');
    return time;
  }

  return {
    async issue({ seed = crypto.randomUUID(), player } = {}) {
      const ticket = await signer.sign({
        ticketId: crypto.randomUUID(),
        seed: checkSeed(seed),
        player: checkPlayer(player),
        issuedAt: readClock(),
      });
      return { ticket, seed };
    },
    async judge(entry) {
      const time = readClock();
      const claims = await signer.read(entry?.ticket);
      if (claims) return judgeRun(terms, claims, entry.replay, time);
      const reason = 'The ticket is altered, or is of another secret, game or options.';
      return { ok: false, code: 'invalid-ticket', reason };
    },
    readTicket: signer.read,
  };
}
