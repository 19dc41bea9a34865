import { createRoot } from 'react-dom/client';
import { createManualClock } from 'react-pocket-arcade/testing';
import { components } from 'virtual:games';

const hosts = import.meta.glob('./hosts/*.jsx', { import: 'Host' });

/** What tests drive the page with. */
window.host = {
  clock: createManualClock(),
  games: {},
  results: [],
  /** Each thing that the library has done, or has asked its page to do. */
  reactions: [],
  /** Renders a game inside the file of hosts/ that has this name. */
  async mount(library, name, props) {
    const Host = await hosts[`./hosts/${library}.jsx`]();
    const Game = components[name];
    createRoot(document.querySelector('main')).render(
      <Host report={(reaction) => void host.reactions.push(reaction)}>
        <Game
          data-testid="game"
          style={{ width: 400, height: 440, margin: 'auto' }}
          clock={host.clock}
          actionsRef={(handle) => void (host.games.game = handle)}
          onGameOver={(result) => host.results.push(result)}
          {...props}
        />
      </Host>,
    );
  },
};
