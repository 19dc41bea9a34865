import { median } from './sample.mjs';

const WARM_UP_MS = 150;
const MEASURE_MS = 250;

/** The median time in ms of some work, once it is warm. What `prepare` does for it is not timed. */
export function timeWarm(work, prepare = () => undefined) {
  function repeatFor(ms) {
    const times = [];
    const until = performance.now() + ms;
    do {
      const prepared = prepare();
      const startedAt = performance.now();
      work(prepared);
      times.push(performance.now() - startedAt);
    } while (performance.now() < until);
    return times;
  }
  repeatFor(WARM_UP_MS);
  return median(repeatFor(MEASURE_MS));
}
