import type { Seed } from 'react-pocket-arcade/headless';
import type { Receipt } from './challenge';
import { dailyContest } from './contest';
import { dayOf, seedOf, today } from './days';
import { readName } from './name';
import { refuse } from './refusals';
import { addScore, findScore, rankOf, readBoard, renameScore, type Score } from './scores';

async function receiptFor(run: Score, isNew: boolean): Promise<Receipt> {
  const [rank, board] = await Promise.all([rankOf(run), readBoard(run.day)]);
  return { ok: true, isNew, place: { id: run.id, name: run.name, rank }, board };
}

export async function issueTicket(): Promise<{ ok: true; ticket: string; seed: Seed }> {
  const contest = await dailyContest();
  return { ok: true, ...(await contest.issue({ seed: await seedOf(today()) })) };
}

/** Checks a run and stores it, with no name yet. Sending it again is safe, however much later. */
export async function submitRun({ ticket, replay }: Record<string, unknown>): Promise<Receipt> {
  const contest = await dailyContest();
  const claims = await contest.readTicket(ticket);
  if (!claims) return refuse('invalid-ticket');
  const { ticketId, seed } = claims;

  const verdict = await contest.judge({ ticket, replay });
  const isNew =
    verdict.ok &&
    (await addScore({
      ticketId,
      day: await dayOf(String(seed)),
      name: '',
      score: verdict.result.score,
      ticks: verdict.result.ticks,
      replay: String(replay),
    }));

  // What is stored outranks the verdict: the retry of a run whose answer was lost may be too late.
  const stored = await findScore({ ticketId });
  if (stored) return stored.replay === replay ? receiptFor(stored, isNew) : refuse('ticket-used');
  // Replays are public, and one run can be spelt in many ways: a copy is known by its result.
  return refuse(verdict.ok ? 'copy' : verdict.code);
}

/** Names a stored run. Only its player has its ticket, so that is the proof of whose it is. */
export async function nameRun({ ticket, name: typed }: Record<string, unknown>): Promise<Receipt> {
  const contest = await dailyContest();
  const claims = await contest.readTicket(ticket);
  if (!claims) return refuse('invalid-ticket');
  const name = readName(typed);
  if (!name) return refuse('bad-name');
  const run = await renameScore(claims.ticketId, name);
  return run ? receiptFor(run, false) : refuse('not-stored');
}
