import { TICK_MS } from '@arcade/runtime/loop/clock';
import { sessionOf } from '@arcade/runtime/handle';
import { createManualClock } from 'react-pocket-arcade/testing';
import * as themes from 'react-pocket-arcade/themes';
import { createRoot } from 'react-dom/client';

const query = new URLSearchParams(location.search);
const name = query.get('game') ?? 'snake';
const components = import.meta.glob('../../packages/*/src/component.ts');
const [Game] = Object.values(await components[`../../packages/${name}/src/component.ts`]());
const clock = query.has('manual') ? createManualClock() : undefined;

window.clock = clock;
/** Has the bot play the run in progress for a while, as if a person did. Needs `manual`. */
window.botPlays = async (seconds) => {
  const session = sessionOf(window.game);
  const bot = await session.state.rules.definition.loadBot();
  session.dispatch({ type: 'stop-waiting' });
  for (let tick = 0; tick < seconds * 60 && session.state.phase.is === 'playing'; tick++) {
    session.loop.input(bot, false);
    clock.advance(TICK_MS);
  }
};

createRoot(document.getElementById('app')).render(
  <Game
    theme={themes[query.get('theme')]}
    clock={clock}
    actionsRef={(game) => void (window.game = game)}
    {...JSON.parse(query.get('props') ?? '{}')}
  />,
);
