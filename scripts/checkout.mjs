import { mkdtempSync, readFileSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '..');

/** Reads a JSON file, by its path in the checkout. */
export const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

export const manifest = readJson('package.json');

/** Makes a folder outside the checkout, from which none of its packages can be found. */
export const makeTempFolder = (name) =>
  realpathSync(mkdtempSync(join(tmpdir(), `arcade-${name}-`)));
