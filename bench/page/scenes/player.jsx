import { ReplayPlayer } from 'react-pocket-arcade';
import { longTasksSince } from '../counters.js';
import { frameWhere } from '../frames.js';
import { arePainted, statuses } from '../games.js';

/** The replay player, which is sent to the end by a key on its seek bar. */
export function createScene({ replay, options }) {
  let arrival;
  async function timeSeek({ timeStamp }) {
    await frameWhere(() => statuses()[0] === 'over', 'the end of the replay');
    return { ms: performance.now() - timeStamp, longTasks: longTasksSince(timeStamp - 1) };
  }
  return {
    element: <ReplayPlayer replay={replay} options={options} onError={reportError} />,
    isShown: () => arePainted(1),
    start() {
      document.querySelector('[data-part=seek]').focus();
      addEventListener('keydown', (event) => (arrival = timeSeek(event)), true);
    },
    arrival: () => arrival,
  };
}
