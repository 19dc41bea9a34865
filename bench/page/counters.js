/** What has happened on the page. Every scene bears the same small cost of counting. */
export const counts = { callbacks: 0, frames: 0, commits: 0 };
let lastFrameTime;

function countCallbacks(name, isFrame) {
  const request = window[name];
  window[name] = (callback, ms) =>
    request((time) => {
      counts.callbacks++;
      // A game and its parent may both be called back in one frame.
      if (isFrame && time !== lastFrameTime) {
        counts.frames++;
        lastFrameTime = time;
      }
      callback(time);
    }, ms);
}

countCallbacks('requestAnimationFrame', true);
for (const name of ['requestIdleCallback', 'setTimeout', 'setInterval'])
  countCallbacks(name, false);

// A production React tells this hook of each commit, if it is there before React loads.
window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
  supportsFiber: true,
  inject: () => 1,
  onCommitFiberRoot: () => counts.commits++,
};

const tasks = [];
const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
observer.observe({ type: 'longtask' });

/** The length in ms of each task over 50 ms that began after a time. */
export function longTasksSince(time) {
  tasks.push(...observer.takeRecords());
  return tasks.filter(({ startTime }) => startTime >= time).map(({ duration }) => duration);
}
