import { exec } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { manifest, root } from './checkout.mjs';

const [pnpm] = /npx --yes pnpm@\S+/.exec(manifest.scripts.setup);
const ADD = { npm: 'npm install --no-audit --no-fund', pnpm: `${pnpm} add` };

/** A stranger's shell: nothing in it leads back to the checkout's packages or to a test run. */
const strangersEnv = () => ({
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(NODE_(PATH|ENV)|VITEST.*)$/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter),
  npm_config_prefer_offline: 'true',
});

/** Runs a command in a project. Gives its `stdout` and `stderr`, or throws them if it fails. */
export const runIn = (folder, command) =>
  promisify(exec)(command, { cwd: folder, env: strangersEnv() }).catch(({ stdout, stderr }) => {
    throw new Error(`${command} failed:\n${stdout}${stderr}`);
  });

/** Makes a folder a project that depends on these packages, given as `{ name: version }`. */
export function writeManifest(folder, dependencies = {}) {
  const project = { private: true, type: 'module', dependencies };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(project));
}

/** Installs the library from a tarball or a git URL, beside what the project's package.json lists. */
export async function install(folder, source, { manager = 'npm', flags = '' } = {}) {
  // Every build has the same version, so npm would keep an older one.
  rmSync(join(folder, 'node_modules', manifest.name), { recursive: true, force: true });
  await runIn(folder, `${ADD[manager]} ${flags} "${source}"`);
}
