/** An init script. `running()` then lists each timer, frame, observer and page-wide listener. */
export function watchWhatRuns() {
  const live = new Map();

  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [realStart, realStop] = [window[start], window[stop]];
    window[start] = (callback, ...rest) => {
      const id = realStart(
        (time) => {
          if (start !== 'setInterval') live.delete(start + id);
          callback(time);
        },
        ...rest,
      );
      live.set(start + id, start);
      return id;
    };
    window[stop] = (id) => {
      live.delete(start + id);
      realStop(id);
    };
  }

  for (const name of ['ResizeObserver', 'IntersectionObserver', 'MutationObserver'])
    window[name] = class extends window[name] {
      observe(...values) {
        live.set(this, name);
        super.observe(...values);
      }
      disconnect() {
        live.delete(this);
        super.disconnect();
      }
    };

  // Listeners on a game's own elements go with those elements. These targets outlive it.
  const outlives = (target) =>
    target === window || target === document || target instanceof MediaQueryList;
  const find = (target, type, listener, options) => {
    const wanted = [target, type, listener, !!(options?.capture ?? options === true)];
    const same = (key) => Array.isArray(key) && key.every((part, at) => part === wanted[at]);
    return [...live.keys()].find(same) ?? wanted;
  };
  const { addEventListener, removeEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (...values) {
    if (outlives(this)) live.set(find(this, ...values), `listener for ${values[0]}`);
    addEventListener.apply(this, values);
  };
  EventTarget.prototype.removeEventListener = function (...values) {
    live.delete(find(this, ...values));
    removeEventListener.apply(this, values);
  };

  window.running = () => [...live.values()].sort();
  window.pending = () => window.running().filter((name) => /^(set|request)/.test(name));
}

/** A seeded generator of numbers in [0, 1). */
export function seededRandom(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
