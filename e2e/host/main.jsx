import { createPortal, flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { ReplayPlayer } from 'react-pocket-arcade';
import * as locales from 'react-pocket-arcade/locales';
import { createManualClock } from 'react-pocket-arcade/testing';
import * as themes from 'react-pocket-arcade/themes';
import { components as games } from 'virtual:games';
import * as pixels from './pixels';

const components = { ...games, replay: ReplayPlayer };
const mounted = new Map();

const withForm = ({ status, defaultOverlay }) =>
  status === 'over' ? <input aria-label="Name" /> : defaultOverlay;

function render(id) {
  const { root, name, props, target, realTime, form } = mounted.get(id);
  const Game = components[name];
  const gameProps = name !== 'replay' && {
    actionsRef: (handle) => void (host.games[id] = handle),
    onGameOver: (result) => host.results.push(result),
    renderOverlay: form ? withForm : undefined,
  };
  const game = (
    <Game data-testid={id} clock={realTime ? undefined : host.clock} {...gameProps} {...props} />
  );
  flushSync(() => root.render(target ? createPortal(game, target) : game));
}

/** What tests drive the page with. */
window.host = {
  clock: createManualClock(),
  games: {},
  results: [],
  themes,
  locales,
  pixels,
  loadHeadless: () => import('react-pocket-arcade/headless'),
  /** Renders into the element with this id, into a shadow root on it, or by a portal into its iframe. */
  async mount(name, props, { id = 'game', inside, ...options } = {}) {
    if (name === 'probe') components.probe ??= (await import('./probe')).Probe;
    if (name === 'bare-card') components[name] ??= (await import('./bare-card')).BareCard;
    const element = document.getElementById(id);
    const root = createRoot(inside === 'shadow' ? element.attachShadow({ mode: 'open' }) : element);
    const target = inside === 'iframe' && document.querySelector('iframe').contentDocument.body;
    mounted.set(id, { root, name, props, target, ...options });
    render(id);
  },
  update(props, id = 'game') {
    mounted.get(id).props = { ...mounted.get(id).props, ...props };
    render(id);
  },
  unmount(id = 'game') {
    mounted.get(id).root.unmount();
    mounted.delete(id);
  },
  /** Waits until the browser has laid the page out and told its observers. */
  async settle() {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  },
  /** Stands in for a change of tab, which a headless browser does not have. */
  setHidden(hidden) {
    const value = hidden ? 'hidden' : 'visible';
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  },
};
