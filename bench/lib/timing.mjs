const WARM_UP_MS = 500;
const MEASURE_MS = 200;

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The mean CPU time in ms of some work, once it is warm. What `prepare` does for it is not timed. */
export function timeWarm(work, prepare = () => undefined) {
  function repeatFor(ms) {
    const until = cpuMs() + ms;
    let total = 0;
    let count = 0;
    do {
      const prepared = prepare();
      const startedAt = cpuMs();
      work(prepared);
      total += cpuMs() - startedAt;
      count++;
    } while (cpuMs() < until);
    return total / count;
  }
  repeatFor(WARM_UP_MS);
  return repeatFor(MEASURE_MS);
}
