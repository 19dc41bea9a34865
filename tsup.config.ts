import { copyFileSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { replayStylesheet } from './packages/react/src/replay/stylesheet';
import { stylesheet } from './packages/react/src/stylesheet';

const ENTRIES = [
  'index',
  'tetris',
  'snake',
  'breakout',
  'catch-ball',
  'headless',
  'themes',
  'locales',
  'testing',
];

export default defineConfig({
  entry: ENTRIES.map((name) => `packages/arcade/src/${name}.ts`),
  format: ['esm'],
  target: 'es2022',
  platform: 'browser',
  splitting: true,
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  async onSuccess() {
    writeFileSync('dist/styles.css', (stylesheet() + replayStylesheet()).trimStart());
    copyFileSync('packages/arcade/src/react-server.js', 'dist/react-server.js');
  },
});
