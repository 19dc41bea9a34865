// A game stops the keys that it takes, at the window. These listeners are ahead of it, since they
// are added before any scene, and so the library, is imported.
const listeners = { keydown: [], keyup: [] };

for (const [type, list] of Object.entries(listeners))
  addEventListener(type, (event) => list.forEach((listener) => listener(event)), true);

/** Calls a listener on each `keydown` or `keyup`, before the subject hears it. */
export const onKey = (type, listener) => void listeners[type].push(listener);
