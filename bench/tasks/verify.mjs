import { GCProfiler, getHeapStatistics } from 'node:v8';
import { verifyReplay } from 'react-pocket-arcade/headless';
import { GAMES, SEED } from '../lib/headless.mjs';
import { demand } from '../lib/sample.mjs';
import { timeWarm } from '../lib/timing.mjs';

function usedBytes() {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

/** The most memory that some work adds. A heap is at its fullest just before a collection. */
function peakBytesOf(work) {
  gc();
  const profiler = new GCProfiler();
  const before = usedBytes();
  profiler.start();
  work();
  const last = usedBytes();
  const peaks = profiler
    .stop()
    .statistics.map(
      ({ beforeGC: { heapStatistics: heap } }) => heap.usedHeapSize + heap.externalMemory,
    );
  return peaks.reduce((a, b) => Math.max(a, b), last) - before;
}

export function measure({ game, options, replay, score }) {
  function verify() {
    const verdict = verifyReplay(GAMES[game].rules, replay, { seed: SEED, options });
    demand(verdict.ok && verdict.result.score === score, verdict.reason ?? 'another score');
  }
  return { ms: timeWarm(verify), bytes: peakBytesOf(verify) };
}
