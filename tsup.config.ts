import browserslist from 'browserslist';
import { browserslistToTargets, bundle } from 'lightningcss';
import { copyFileSync, writeFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { defineConfig, type Options } from 'tsup';

const ENTRIES = [
  'index',
  'tetris',
  'snake',
  'breakout',
  'catch-ball',
  'headless',
  'contest',
  'themes',
  'locales',
  'testing',
];
const STYLESHEETS = ['packages/react/src/game.css', 'packages/react/src/replay/replay.css'];

/** A stylesheet, minified and lowered for the browserslist in package.json. */
function compile(filename: string): string {
  const targets = browserslistToTargets(browserslist());
  return bundle({ filename, targets, minify: true }).code.toString();
}

/** Reads `import css from './file.css?inline'` as Vite does for the tests and the stories. */
const inlineCss: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'inline-css',
  setup(build) {
    build.onResolve({ filter: /\.css\?inline$/ }, ({ path, resolveDir }) => ({
      // The path appears in a comment in the bundle, so it must not be an absolute one.
      path: relative('.', resolve(resolveDir, path)),
      namespace: 'inline-css',
    }));
    build.onLoad({ filter: /./, namespace: 'inline-css' }, ({ path }) => ({
      contents: compile(path.replace('?inline', '')),
      loader: 'text',
    }));
  },
};

export default defineConfig({
  entry: ENTRIES.map((name) => `packages/arcade/src/${name}.ts`),
  format: ['esm'],
  target: 'es2022',
  platform: 'browser',
  splitting: true,
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  esbuildPlugins: [inlineCss],
  async onSuccess() {
    writeFileSync('dist/styles.css', STYLESHEETS.map(compile).join('\n'));
    copyFileSync('packages/arcade/src/react-server.js', 'dist/react-server.js');
  },
});
