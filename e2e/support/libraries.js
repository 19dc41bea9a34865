import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { alias } from '../../scripts/aliases.mjs';
import { root as checkout, makeTempFolder } from '../../scripts/checkout.mjs';
import { install, runIn } from '../../scripts/install.mjs';
import { buildSite, serveSite } from '../../scripts/site.mjs';

const root = join(checkout, 'e2e/libraries');
const flags = '--no-save --no-package-lock --ignore-scripts';

/** A Playwright fixture. Installs, builds and serves e2e/libraries, and gives its address. */
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
export async function librariesUrl({}, use) {
  const fromSource = !!process.env.E2E_FROM_SOURCE;
  if (fromSource) await runIn(root, `npm install ${flags}`);
  else await install(root, process.env.ARCADE_TARBALL, { flags });

  const outDir = makeTempFolder('libraries');
  const resolve = { alias: fromSource ? alias : [], dedupe: ['react', 'react-dom'] };
  const config = { root, resolve, build: { outDir, minify: false } };
  await buildSite(config);
  const { url, close } = await serveSite(config);
  await use(url);
  await close();
  rmSync(outDir, { recursive: true });
}
