/* global gc */
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { verifyReplay } from 'react-pocket-arcade/headless';
import { rulesOf, SEED } from '../lib/headless.mjs';
import { demand } from '../lib/sample.mjs';
import { timeWarm } from '../lib/timing.mjs';

function usedBytes() {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

/** The most memory that some work adds. A heap is at its fullest just before a collection. */
function peakBytesOf(work) {
  // The buffers that one collection finds dead are counted until the next.
  gc();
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

/** A verification's `time` in ms, or its `memory` in kB. */
export function measure({ game, options, replay, score, what }) {
  const rules = rulesOf(game);
  function verify() {
    const verdict = verifyReplay(rules, replay, { seed: SEED, options });
    demand(verdict.ok && verdict.result.score === score, verdict.reason ?? 'another score');
  }
  if (what === 'time') return timeWarm(verify);
  // The first call's memory is mostly compiled code.
  verify();
  return peakBytesOf(verify) / 1000;
}
