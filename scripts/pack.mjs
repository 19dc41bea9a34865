import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { makeTempFolder, root } from './checkout.mjs';

const SOURCES = /^(packages|package\.json|ts(up|config)\..*|README\.md|CHANGELOG\.md|LICENSE)$/;

/**
 * Builds and packs the working tree into a folder, and returns the tarball's path. It builds in a
 * copy, so it never disturbs dist/. Set ARCADE_TARBALL to use one that is already packed.
 */
export function pack(destination) {
  const tarball = resolve(destination, 'react-pocket-arcade.tgz');
  const copy = makeTempFolder('pack');
  try {
    cpSync(process.env.ARCADE_TARBALL ?? packIn(copy), tarball);
  } finally {
    rmSync(copy, { recursive: true });
  }
  return tarball;
}

function packIn(copy) {
  cpSync(root, copy, {
    recursive: true,
    filter: (path) =>
      path === root ||
      (SOURCES.test(path.slice(root.length + 1).split(/[\\/]/)[0]) &&
        basename(path) !== 'node_modules'),
  });
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const output = execFileSync('npm', ['pack', '--silent'], { cwd: copy, encoding: 'utf8' });
  return join(copy, output.trim().split('\n').at(-1));
}

if (process.argv[1] === import.meta.filename) console.log(pack(process.argv[2] ?? '.'));
