import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { install } from '../../../scripts/install.mjs';
import { pack } from '../../../scripts/pack.mjs';

process.env.NEXT_TELEMETRY_DISABLED = '1';

export const site = resolve(import.meta.dirname, '..');

/** Runs a command in the site's folder. If it fails, this process ends with it. */
export function run(command) {
  const { status } = spawnSync(command, { cwd: site, stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

/** Packs the library as it is now, installs it, and builds the site for production. */
export async function build() {
  console.log('Packing react-pocket-arcade…');
  const tarball = pack(site);
  console.log('Installing. The first time, compiling SQLite can take a few minutes…');
  await install(site, tarball, { flags: '--no-save --no-package-lock' });
  run('npm run build');
}
