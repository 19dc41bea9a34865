import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const root = resolve(import.meta.dirname, '..');
const { paths } = JSON.parse(readFileSync(`${root}/tsconfig.base.json`, 'utf8')).compilerOptions;

/** The `paths` of tsconfig.base.json for Vite, whose own lookup passes by files that no tsconfig includes. */
export const alias = Object.entries(paths).map(([name, [target]]) => ({
  find: new RegExp(`^${name.replace('*', '(.+)')}$`),
  replacement: resolve(root, target.replace('*', '$1')),
}));
