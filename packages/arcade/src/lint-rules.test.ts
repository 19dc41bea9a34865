import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();

it.each([
  ['engine/src/a.ts', "import '@arcade/runtime/loop';"],
  ['runtime/src/a.ts', "import 'react';"],
  ['react/src/a.ts', "import '@arcade/snake/game';"],
  ['snake/src/view/a.ts', "import '@arcade/tetris/game';"],
  ['snake/src/view/a.ts', "import '../../../tetris/src/game';"],
  ['snake/src/view/a.ts', "import '@arcade/runtime/loop';"],
  ['snake/src/rules/a.ts', "import '../bot/index';"],
  ['snake/src/rules/a.ts', "import '@arcade/runtime/definition';"],
  ['snake/src/rules/a.ts', 'export const a = Math.sin(1);'],
  ['ball-physics/src/a.ts', 'export const a = 2 ** 0.5;'],
  ['tetris/src/rules/a.ts', 'export const a = Math.random();'],
  ['tetris/src/rules/a.ts', 'export const a = Date.now();'],
])('lint refuses, in %s, %s', async (file, code) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `packages/${file}` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([expect.stringMatching(/^no-restricted-/)]);
});
