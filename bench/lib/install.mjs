import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const BENCH = resolve(import.meta.dirname, '..');
/** Everything that a run writes. */
export const OUT = join(BENCH, 'dist');

/** Installs the packed library in a folder, beside whatever the folder's package.json lists. */
export function install(folder, tarball) {
  // Every build has the same version, so npm would keep an older one.
  rmSync(join(folder, 'node_modules/react-pocket-arcade'), { recursive: true, force: true });
  // The peers name older Reacts than the one that they run on here.
  const flags = ['--legacy-peer-deps', '--no-save', '--no-package-lock', '--ignore-scripts'];
  const quiet = ['--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'];
  execFileSync('npm', ['install', tarball, '--prefix', folder, ...flags, ...quiet], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
