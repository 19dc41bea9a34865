import { createContest } from 'react-pocket-arcade/contest';
import {
  createRun,
  createTetrisBot,
  tetrisRules,
  TICKS_PER_SECOND,
} from 'react-pocket-arcade/headless';
import { serve } from '../tests/serve.mjs';
import { openLib } from './open-lib.mjs';

const WARM_UP = 200;
const MEASURED = 1000;
const IN_FLIGHT = 20;

/** Whole challenges at a human pace. Each idles at other times, as no two may end alike. */
function playRuns(seed, options) {
  const runs = new Map();
  for (let attempt = 0; runs.size < WARM_UP + MEASURED; attempt++) {
    const run = createRun(tetrisRules, { seed, options });
    const bot = createTetrisBot({ pace: 'human' });
    let idleTicks = attempt;
    for (let piece = -1; !run.result; run.step()) {
      if (piece !== run.world.pieces) {
        piece = run.world.pieces;
        const idle = Math.min(idleTicks, 60);
        idleTicks -= idle;
        run.step(idle);
      }
      bot(run);
    }
    runs.set(`${run.result.score} ${run.tick}`, { replay: run.replay(), ticks: run.tick });
  }
  return [...runs.values()];
}

/** Signs each ticket as if its run had begun in time to end just now, so that nothing need wait. */
async function prepareEntries(env) {
  const { load, db, close } = await openLib(env);
  try {
    const { options } = await load('challenge');
    const { seed } = await (await load('submit')).issueTicket();
    const { value: secret } = await db.selectFrom('secrets').select('value').executeTakeFirst();
    return await Promise.all(
      playRuns(seed, options).map(async ({ replay, ticks }) => {
        const now = () => Date.now() - (ticks * 1000) / TICKS_PER_SECOND;
        const contest = createContest({ rules: tetrisRules, options, secret, now });
        return { ticket: (await contest.issue({ seed })).ticket, replay };
      }),
    );
  } finally {
    await close();
  }
}

async function submitAll(servers, entries) {
  const queue = entries.entries();
  async function sendInTurn() {
    for (const [at, entry] of queue) {
      const headers = { 'x-forwarded-for': `player-${at}` };
      const { status, code } = await servers[at % servers.length].post(
        '/api/scores',
        entry,
        headers,
      );
      if (status !== 201) throw new Error(`A submission was not stored: ${status} ${code}`);
    }
  }
  await Promise.all(Array.from({ length: IN_FLIGHT }, sendInTurn));
}

/** How many runs a second this many servers judge, store and rank, over HTTP. */
export async function measureSubmissions(env, serverCount) {
  const starting = Array.from({ length: serverCount }, () => serve({ ...env, PROXY_COUNT: '1' }));
  const servers = await Promise.all(starting);
  try {
    const entries = await prepareEntries(env);
    await submitAll(servers, entries.slice(0, WARM_UP));
    const start = performance.now();
    await submitAll(servers, entries.slice(WARM_UP));
    return (MEASURED * 1000) / (performance.now() - start);
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
}
