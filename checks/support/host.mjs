import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { manifest, root } from '../../scripts/checkout.mjs';
import { install, runIn, writeManifest } from '../../scripts/install.mjs';
import { pinned } from './project.mjs';

/** The command for one of the checkout's own tools. */
export const tool = (name) => `"${join(root, 'node_modules/.bin', name)}"`;

/** Makes a project outside the checkout, with the files of checks/host, and installs the package. */
export async function createHost({
  manager = 'npm',
  source = inject('tarball'),
  flags = '',
  react = 19,
  packages = ['react', 'react-dom'],
  files = {},
} = {}) {
  const folder = mkdtempSync(join(inject('folder'), 'host-'));
  const host = {
    folder,
    installed: join(folder, 'node_modules', manifest.name),
    read: (file) => readFileSync(join(folder, file), 'utf8'),
    write: (file, text) => writeFileSync(join(folder, file), text),
    run: (command) => runIn(folder, command),
  };
  cpSync(join(root, 'checks/host'), folder, { recursive: true });
  writeManifest(folder, pinned(packages, react));
  for (const [file, text] of Object.entries(files)) host.write(file, text);
  await install(folder, source, { manager, flags });
  return host;
}
