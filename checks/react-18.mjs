// Runs the repository's component tests on React 18. Further arguments go to Vitest.
import { spawnSync } from 'node:child_process';
import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { makeTempFolder, root } from '../scripts/checkout.mjs';
import { runIn, writeManifest } from '../scripts/install.mjs';
import { pinned } from './support/project.mjs';

const SOURCES = [
  'packages',
  'scripts',
  'vitest.config.ts',
  'tsconfig.base.json',
  'tsconfig.json',
  'package.json',
];
/** React, and all that imports it. */
const PACKAGES = [
  'react',
  'react-dom',
  'zustand',
  '@testing-library/react',
  '@testing-library/dom',
];

// A copy of the sources finds these in its own node_modules, and the rest one folder up.
const outer = makeTempFolder('react-18');
const copy = join(outer, 'copy');
try {
  for (const source of SOURCES)
    cpSync(join(root, source), join(copy, source), {
      recursive: true,
      filter: (path) => basename(path) !== 'node_modules',
    });
  writeManifest(copy, pinned(PACKAGES, 18));
  await runIn(copy, 'npm install');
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
