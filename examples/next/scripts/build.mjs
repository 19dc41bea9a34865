import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pack } from '../../../scripts/pack.mjs';

process.env.NEXT_TELEMETRY_DISABLED = '1';

export const site = resolve(import.meta.dirname, '..');

/** Runs a command in the site's folder. If it fails, this process ends with it. */
export function run(command) {
  const { status } = spawnSync(command, { cwd: site, stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

/** Packs the library as it is now, installs it, and builds the site for production. */
export function build() {
  console.log('Packing react-pocket-arcade…');
  pack(site);
  // The tarball's name and version never change, so npm would keep the copy that it has.
  rmSync(join(site, 'node_modules/react-pocket-arcade'), { recursive: true, force: true });
  console.log('Installing. The first time, compiling SQLite can take a few minutes…');
  run('npm install --no-package-lock');
  run('npm run build');
}
