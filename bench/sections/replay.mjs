import { withPage } from '../lib/browser.mjs';
import { playByBot, startRun, TICKS_PER_MINUTE } from '../lib/headless.mjs';
import { longTaskRow } from '../lib/play.mjs';
import { once } from '../lib/sample.mjs';
import { settings } from '../lib/settings.mjs';
import { MARATHONS, TITLES } from '../lib/subjects.mjs';
import { figure, ratioAtMost } from '../lib/table.mjs';
import { runTask } from '../lib/task.mjs';

export const title = 'Replays and saved runs';
export const rounds = 3;
const MINUTES = settings.quick ? [1, 10] : [1, 10, 100];
/** Ten times the length, and a fifth for noise. */
const LINEAR = ratioAtMost(12);
/** A small nursery is collected often, so that little of the peak is garbage. */
const SMALL_NURSERY = ['--max-semi-space-size=1'];

function record(marathon, minutes) {
  const run = playByBot(startRun(marathon), marathon, minutes * TICKS_PER_MINUTE);
  return { ...marathon, name: marathon.game, replay: run.replay(), score: run.hud.score };
}

const seek = (recording) =>
  withPage({}, async ({ page, call }) => {
    await call('show', { ...recording, scene: 'player' });
    await call('start');
    await page.keyboard.press('End');
    return call('ask', 'arrival');
  });

const restore = (recording) =>
  withPage({}, async ({ page, call }) => {
    const subject = { ...recording, scene: 'saved-run' };
    await call('show', subject);
    await call('ask', 'save');
    await page.reload();
    return call('show', { ...subject, isSaved: true });
  });

const RUNS = MARATHONS.flatMap((marathon) =>
  MINUTES.map((minutes) => {
    const recording = once(() => record(marathon, minutes));
    return {
      name: `${TITLES[marathon.game]}, ${minutes} min`,
      minutes,
      recording,
      time: () => runTask('verify', { ...recording(), what: 'time' }),
      memory: () => runTask('verify', { ...recording(), what: 'memory' }, SMALL_NURSERY),
      seek: () => seek(recording()),
      restore: () => restore(recording()),
    };
  }),
);

/** Rows that set each run beside the one of a tenth of its length. */
const growthRows = (what, unit, noteOf) =>
  RUNS.map((run, i) => {
    const shorter = run.minutes > MINUTES[0] ? RUNS[i - 1] : undefined;
    return {
      measure: `Verification ${what}: ${run.name}`,
      unit,
      versus: shorter && `${shorter.minutes} min`,
      target: shorter && LINEAR,
      needs: { own: run[what], ...(shorter && { tenth: shorter[what] }) },
      read: ({ own, tenth }) => ({
        ours: own,
        other: tenth,
        note: noteOf(run, own),
      }),
    };
  });

function waitRows(what, kind, runs) {
  const samplers = Object.fromEntries(runs.map((run) => [run.name, run[kind]]));
  return [
    ...Object.entries(samplers).map(([name, sample]) => ({
      measure: `${what}: ${name}`,
      unit: 'ms',
      needs: { sample },
      read: ({ sample }) => ({ ours: sample.ms }),
    })),
    longTaskRow(`${what}: tasks over 50 ms`, samplers),
  ];
}

export const createRows = () => [
  ...growthRows(
    'time',
    'ms',
    ({ minutes }, ms) => `${figure((minutes * 60) / ms)} thousand times real time`,
  ),
  ...growthRows(
    'memory',
    'kB',
    ({ recording }) => `${figure(recording().replay.length)} characters`,
  ),
  ...waitRows('Seek to the end', 'seek', RUNS),
  ...waitRows(
    'Restore a saved run',
    'restore',
    RUNS.filter(({ minutes }) => minutes === MINUTES.at(-1)),
  ),
];
