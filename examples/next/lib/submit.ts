import {
  tetrisRules,
  TICKS_PER_SECOND,
  readReplay,
  verifyReplay,
} from 'react-pocket-arcade/headless';
import { options, type Receipt } from './challenge';
import { database } from './database';
import { MAX_NAME_LETTERS, readName } from './name';
import { addScore, rankOf } from './scores';
import { findTicket, spendTicket } from './tickets';

/** A key is played at once, which can put an honest game this far ahead of the clock. */
const LEAD_TICKS = 2;

const refuse = (reason: string): Receipt => ({ ok: false, reason });

function judge(ticketId: string, name: string, replay: string): Receipt {
  const ticket = findTicket(ticketId);
  if (!ticket) return refuse('This ticket has expired. Play again for a new one.');
  // An honest player gets here by sending again after the first answer was lost.
  if (ticket.isSpent)
    return { ok: false, isSaved: true, reason: 'This ticket is used: its run is already saved.' };

  // What a replay claims is cheap to read, and verifyReplay then holds it to that claim.
  const claim = readReplay(replay);
  if (!claim.ok) return claim;
  const ticksPassed = ((Date.now() - ticket.issuedAt) * TICKS_PER_SECOND) / 1000;
  if (claim.result.ticks > ticksPassed + LEAD_TICKS)
    return refuse('This run claims more play time than has passed.');

  const verdict = verifyReplay(tetrisRules, replay, { seed: ticket.seed, options });
  if (!verdict.ok) return verdict;
  const { outcome, score, ticks } = verdict.result;
  if (outcome === 'ended') return refuse('This run was not played to its end.');

  // Replays are public, and one run can be spelt in many ways: a copy is known by its result.
  const run = { day: ticket.day, name, score, ticks, replay };
  const id = addScore(run);
  if (!id) return refuse('This run is already on the board.');
  spendTicket(ticket.id);
  return { ok: true, isSaved: true, id, rank: rankOf(run), day: run.day };
}

/** Checks a run and stores it. Only a stored run spends its ticket, so a refusal can be mended. */
export function submitRun({ ticket, name: typed, replay }: Record<string, unknown>): Receipt {
  if (typeof ticket !== 'string' || typeof replay !== 'string')
    return refuse('Send JSON with a ticket, a name and a replay.');
  const name = readName(typed);
  if (!name) return refuse(`Type a name of 1 to ${MAX_NAME_LETTERS} letters.`);
  // The write lock comes first, so not even two processes can spend one ticket.
  return database().transaction(judge).immediate(ticket, name, replay);
}
