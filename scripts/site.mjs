import { chromium } from 'playwright';
import { build, mergeConfig, preview } from 'vite';
import { chromiumOptions } from './browsers.mjs';
import { GAMES } from './games.mjs';

const GAMES_MODULE = 'virtual:games';

/** Gives a page `components` and `definitions` by game id, through named imports that tree-shake. */
function gamesModule() {
  const names = GAMES.flatMap(({ name, definitionName }) => [name, definitionName]);
  const byId = (field) => GAMES.map((game) => `'${game.id}': ${game[field]}`);
  const source = `import { ${names} } from 'react-pocket-arcade';
    export const components = { ${byId('name')} };
    export const definitions = { ${byId('definitionName')} };`;
  return {
    name: 'games',
    resolveId: (id) => (id === GAMES_MODULE ? id : null),
    load: (id) => (id === GAMES_MODULE ? source : null),
  };
}

const COMMON = {
  configFile: false,
  logLevel: 'error',
  appType: 'mpa',
  plugins: [gamesModule()],
  preview: { host: '127.0.0.1', port: 0 },
};

/** Builds a site for production. Here and below, `config` is Vite's. */
export const buildSite = (config) => build(mergeConfig(COMMON, config));

/** Serves a built site on a free port. */
export async function serveSite(config) {
  const server = await preview(mergeConfig(COMMON, config));
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** Serves a built site, and starts Chromium to visit it. */
export async function openSite(config) {
  const browser = await chromium.launch(chromiumOptions());
  const { url, close } = await serveSite(config);
  return { url, browser, close: () => browser.close().finally(close) };
}
