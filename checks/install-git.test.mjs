import { execSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { root } from '../scripts/checkout.mjs';
import { createHost } from './support/host.mjs';
import { playEveryGame } from './support/play.mjs';

// These install the last commit, not the working tree.
const commit = execSync('git rev-parse HEAD', { cwd: root, encoding: 'utf8' }).trim();
const source = `git+${pathToFileURL(root)}#${commit}`;

// The package builds itself on install. npm 12 and pnpm each want that allowed, in their own way.
test.each([
  { manager: 'npm', react: 18, flags: '--allow-git=root' },
  { manager: 'pnpm', react: 19, flags: `--allow-build="react-pocket-arcade@${source}"` },
])('a git URL installs with $manager and plays on React $react', async (setup) => {
  await playEveryGame(await createHost({ ...setup, source }), setup.react);
});
