import { exec } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { inject } from 'vitest';
import { manifest, pinned, root } from './project.mjs';

const [pnpm] = /npx --yes pnpm@\S+/.exec(manifest.scripts.setup);
const ADD = { npm: 'npm install', pnpm: `${pnpm} add` };

// A stranger's shell: nothing in it leads back to the checkout's packages or to this test run.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(NODE_(PATH|ENV)|VITEST.*)$/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter),
  npm_config_prefer_offline: 'true',
};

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
    /** Gives a command's `stdout` and `stderr`, or throws them if it fails. */
    run: (command) =>
      promisify(exec)(command, { cwd: folder, env }).catch(({ stdout, stderr }) => {
        throw new Error(`${command} failed:\n${stdout}${stderr}`);
      }),
  };
  cpSync(join(root, 'checks/host'), folder, { recursive: true });
  const dependencies = pinned(packages, react);
  host.write('package.json', JSON.stringify({ private: true, type: 'module', dependencies }));
  for (const [file, text] of Object.entries(files)) host.write(file, text);
  await host.run(`${ADD[manager]} ${flags} "${source}"`);
  return host;
}
