import { join } from 'node:path';
import { createServer } from 'vite';
import { site } from './build.mjs';

/** Loads the site's own TypeScript afresh, on the database that these settings name. */
export async function openLib(env) {
  Object.assign(process.env, env);
  const vite = await createServer({
    root: site,
    configFile: false,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  const load = (name) => vite.ssrLoadModule(join(site, `lib/${name}.ts`));
  const db = await (await load('database')).database();
  return { load, db, close: () => Promise.all([db.destroy(), vite.close()]) };
}
