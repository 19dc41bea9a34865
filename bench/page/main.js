import { longTasksSince } from './counters.js';
import { frameWhere } from './frames.js';
import { createReferee } from './referee.js';

// Each scene is a chunk of its own, so a page holds no code but its subject's.
const scenes = import.meta.glob('./scenes/*.jsx');
const container = document.getElementById('root');
let scene;
let referee;

/** What the scripts in Node call. */
window.bench = {
  /** Mounts a subject, and gives the time from then until a frame has shown it. */
  async show(subject) {
    const { createScene } = await scenes[`./scenes/${subject.scene}.jsx`]();
    const { createRoot } = await import('react-dom/client');
    if (subject.isOffScreen) container.style.marginTop = '300vh';
    scene = createScene(subject);
    // Work that a script evaluates from outside is no task of the page's, and is never called long.
    await new Promise((resolve) => setTimeout(resolve));
    const startedAt = performance.now();
    createRoot(container).render(scene.element);
    await frameWhere(() => scene.isShown?.() ?? true, subject.name);
    return { ms: performance.now() - startedAt, longTasks: longTasksSince(startedAt - 1) };
  },
  async start() {
    await scene.start?.();
    referee = createReferee(scene);
  },
  beginWindow: () => referee.begin(),
  endWindow: () => referee.end(),
  canvasSize() {
    const { width, height, clientWidth, clientHeight } = container.querySelector('canvas');
    return { width, height, clientWidth, clientHeight };
  },
  /** Calls a scene's own function. */
  ask: (name) => scene[name](),
};
