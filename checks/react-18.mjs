// Runs the repository's component tests on React 18. Further arguments go to Vitest.
import { execSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pinned, root } from './support/project.mjs';

const SOURCES = ['packages', 'scripts', 'vitest.config.ts', 'tsconfig.base.json', 'tsconfig.json'];
/** React, and all that imports it. */
const PACKAGES = [
  'react',
  'react-dom',
  'zustand',
  '@testing-library/react',
  '@testing-library/dom',
];

// A copy of the sources finds these in its own node_modules, and the rest one folder up.
const outer = mkdtempSync(join(tmpdir(), 'arcade-react-18-'));
const copy = join(outer, 'copy');
try {
  for (const source of SOURCES)
    cpSync(join(root, source), join(copy, source), {
      recursive: true,
      filter: (path) => basename(path) !== 'node_modules',
    });
  const manifest = { private: true, type: 'module', dependencies: pinned(PACKAGES, 18) };
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  execSync('npm install --prefer-offline', { cwd: copy, stdio: 'inherit' });
  symlinkSync(join(root, 'node_modules'), join(outer, 'node_modules'), 'junction');

  const { version } = createRequire(join(copy, 'packages/react/package.json'))('react');
  if (!version.startsWith('18.')) throw new Error(`The tests would run on React ${version}.`);
  console.log(`React ${version}`);

  const vitest = join(root, 'node_modules/vitest/vitest.mjs');
  const command = [vitest, 'run', '--project', 'dom', ...process.argv.slice(2)];
  const { status } = spawnSync(process.execPath, command, { cwd: copy, stdio: 'inherit' });
  process.exitCode = status ?? 1;
} finally {
  rmSync(outer, { recursive: true });
}
