import { resolve } from 'node:path';
import { readJson, root } from './checkout.mjs';

const { paths } = readJson('tsconfig.base.json').compilerOptions;

/** The `paths` of tsconfig.base.json for Vite, whose own lookup passes by files that no tsconfig includes. */
export const alias = Object.entries(paths).map(([name, [target]]) => ({
  find: new RegExp(`^${name.replace('*', '(.+)')}$`),
  replacement: resolve(root, target.replace('*', '$1')),
}));
