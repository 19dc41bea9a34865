import { hydrateRoot } from 'react-dom/client';
import { Page } from './page';

const page = JSON.parse(new URLSearchParams(location.search).get('page'));
window.host = {
  games: {},
  // A test calls this once it has measured the server's HTML.
  hydrate() {
    const actionsRef = (handle) => void (host.games.game = handle);
    hydrateRoot(document.querySelector('main'), <Page {...page} actionsRef={actionsRef} />);
  },
};
