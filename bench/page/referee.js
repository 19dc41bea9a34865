import { counts, longTasksSince } from './counters.js';
import { onKey } from './keys.js';

/** The share of warm-up keys that must show on the field. A square does not look turned. */
const VISIBLE_SHARE = 0.5;

/**
 * Counts what happens in a window of play, and finds fault if a scene was not really played.
 * A scene may give `faultOf()`; `heard(event)`, which is asked of every key; and `look()`, a
 * picture of its field, which costs too much for the window and so is compared in the warm-up.
 */
export function createReferee(scene) {
  let begin;
  let unheard = 0;
  let before;
  const changes = [];

  onKey('keydown', () => (before = begin ? undefined : scene.look?.()));
  // This one comes after the subject. A key that never gets here was taken by it.
  addEventListener('keydown', (event) => begin && scene.heard?.(event) === false && unheard++);
  onKey('keyup', () => before && changes.push(scene.look() !== before));

  function keyFault() {
    if (unheard) return `${unheard} keys went unheard`;
    if (scene.look && changes.filter(Boolean).length < (changes.length || 1) * VISIBLE_SHARE)
      return 'the keys changed nothing';
  }

  return {
    begin() {
      scene.begin?.();
      begin = { ...counts, time: performance.now() };
    },
    end() {
      const seconds = (performance.now() - begin.time) / 1000;
      const since = (name) => counts[name] - begin[name];
      return {
        fault: scene.faultOf?.() || keyFault(),
        fps: since('frames') / seconds,
        commitRate: since('commits') / seconds,
        callbackRate: since('callbacks') / seconds,
        longTasks: longTasksSince(begin.time),
        ...scene.report?.(),
      };
    },
  };
}
