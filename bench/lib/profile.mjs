import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUT } from './folders.mjs';

const CATEGORIES = [
  'toplevel',
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'blink',
  'cc',
  'v8',
];
const SAMPLE_MICROSECONDS = 200;
const LINES = 16;
const THREADS = 4;

function ranking(entries, seconds) {
  const totals = new Map();
  for (const [name, microseconds] of entries)
    totals.set(name, (totals.get(name) ?? 0) + microseconds);
  return [...totals]
    .sort((a, b) => b[1] - a[1])
    .slice(0, LINES)
    .map(([name, total]) => `${(total / 1000 / seconds).toFixed(2).padStart(8)}  ${name}`);
}

/** Each event of the busiest page thread, with its CPU time less that of the events inside it. */
function traceSelfTimes({ traceEvents }) {
  const threads = traceEvents
    .filter(({ args }) => args?.name === 'CrRendererMain')
    .map(({ pid, tid }) => traceEvents.filter((e) => e.pid === pid && e.tid === tid && e.tdur));
  const [events] = threads.sort((a, b) => b.length - a.length);
  const open = [];
  for (const event of events.sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    while (open.length && open.at(-1).ts + open.at(-1).dur <= event.ts) open.pop();
    event.self = event.tdur;
    if (open.length) open.at(-1).self -= event.tdur;
    open.push(event);
  }
  return events.map(({ name, self }) => [name, self]);
}

/** Each thread of the browser with its tasks' CPU time, since compositing is not the page's thread's. */
function threadTimes({ traceEvents }) {
  const idOf = ({ pid, tid }) => `${pid} ${tid}`;
  const names = new Map(
    traceEvents.filter(({ name }) => name === 'thread_name').map((e) => [idOf(e), e.args.name]),
  );
  return traceEvents
    .filter(({ name, tdur }) => tdur && /^Thread(ControllerImpl::|Pool_)RunTask$/.test(name))
    .map((event) => [names.get(idOf(event)), event.tdur]);
}

function scriptSelfTimes({ nodes, samples, timeDeltas }) {
  const names = new Map(
    nodes.map(({ id, callFrame: { functionName, url, lineNumber } }) => {
      const place = url && ` ${url.split('/').at(-1)}:${lineNumber + 1}`;
      return [id, (functionName || '(anonymous)') + place];
    }),
  );
  return samples
    .map((id, i) => [names.get(id), timeDeltas[i]])
    .filter(([name]) => !/^\((idle|program)\)/.test(name));
}

/**
 * Measures twice, under the tracer and then under the script profiler, since each would show up in
 * the other. Writes both files for DevTools, and prints where the time goes.
 */
export async function profile({ browser, page, cdp, type }, name, measure) {
  /** A game that waited for a profiler with no keys would be lost. */
  async function playDuring(wait) {
    let isWaiting = true;
    const done = () => (isWaiting = false);
    wait.then(done, done);
    while (isWaiting) await type(1);
    return wait;
  }

  mkdirSync(join(OUT, 'profiles'), { recursive: true });
  const file = join(OUT, 'profiles', name.toLowerCase().replaceAll(/\W+/g, '-'));

  await playDuring(
    browser.startTracing(page, { path: `${file}.trace.json`, categories: CATEGORIES }),
  );
  const startedAt = performance.now();
  const result = await measure();
  const seconds = (performance.now() - startedAt) / 1000;
  const traceFile = await playDuring(browser.stopTracing());

  await cdp.send('Profiler.enable');
  await cdp.send('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });
  await cdp.send('Profiler.start');
  await measure();
  const { profile: script } = await playDuring(cdp.send('Profiler.stop'));
  writeFileSync(`${file}.cpuprofile`, JSON.stringify(script));

  const trace = JSON.parse(traceFile);
  const summary = [
    `${name}: CPU time by thread, in ms/s`,
    ...ranking(threadTimes(trace), seconds).slice(0, THREADS),
    `${name}: the main thread's own CPU time by trace event, in ms/s`,
    ...ranking(traceSelfTimes(trace), seconds),
    `${name}: sampled time by function, in ms/s`,
    ...ranking(scriptSelfTimes(script), seconds),
  ].join('\n');
  writeFileSync(`${file}.txt`, `${summary}\n`);
  console.error(`\n${summary}\nWritten to ${file}.{txt,cpuprofile,trace.json}`);
  return result;
}
