import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { GAME_IDS } from './scripts/games.mjs';

const TESTS = ['**/*.test.*', '**/*.spec.*', '**/test-support/**'];

const JAVASCRIPT = ['**/*.{js,mjs,jsx}'];
/** Code that runs only in a page. */
const PAGES = ['**/*.jsx', 'bench/page/**', 'e2e/host/*.js'];
/** Code that runs in Node, and hands functions to a page. */
const DRIVERS = [
  'e2e/*.spec.js',
  'e2e/{support,playground}/*.{js,mjs}',
  'checks/support/play.mjs',
  'bench/lib/browser.mjs',
  'scripts/problems.mjs',
  '.storybook/*.mjs',
  'examples/*/tests/*.mjs',
];

// The modules behind the public entries: a game may use nothing that a third party cannot.
const RULES_KIT = ['engine/(rules|options|run|grid|bot)$'];
const VIEW_KIT = ['runtime/(definition|props|labels|theme|canvas/scene|input/gesture)$'];
const GAME_KIT = [...RULES_KIT, ...VIEW_KIT, 'react/game-component$'];
const BALL_KIT = ['ball-physics/', 'ball-view/'];

const MAY_IMPORT = {
  engine: [],
  'ball-physics': RULES_KIT,
  runtime: ['engine/'],
  react: ['engine/', 'runtime/'],
  'ball-view': [...RULES_KIT, ...VIEW_KIT, 'ball-physics/'],
  ...Object.fromEntries(GAME_IDS.map((id) => [id, GAME_KIT])),
  breakout: [...GAME_KIT, ...BALL_KIT],
  'catch-ball': [...GAME_KIT, ...BALL_KIT],
};

const restrictImports = (allowed, ...more) => ({
  'no-restricted-imports': [
    'error',
    {
      patterns: [
        {
          regex: `^(@arcade/(?!${allowed.join('|') || '$'})|react-pocket-arcade|\\.\\./.*/src/)`,
          message: 'Imports point one way: arcade, games, react, runtime, engine.',
        },
        ...more,
      ],
    },
  ],
});

const NO_REACT = { regex: '^react(-dom)?($|/)', message: 'This layer knows no React.' };
const NO_VIEW = {
  regex: '^\\.\\./(\\.\\./)*(bot|view|game|component)($|/)',
  message: 'Rules never import their bot, painter or sounds.',
};
const INEXACT = 'Engines disagree on this, so replays would not verify. Use arithmetic or a table.';

export default defineConfig(
  globalIgnores(['**/dist', '**/.next', '**/.scratch', 'storybook-static', '**/next-env.d.ts']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ['**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  { files: JAVASCRIPT, ignores: PAGES, languageOptions: { globals: globals.nodeBuiltin } },
  { files: [...PAGES, ...DRIVERS], languageOptions: { globals: globals.browser } },
  // The page under test, as e2e/host sets it on the window.
  { files: ['e2e/**/*.{js,jsx}'], languageOptions: { globals: { host: 'readonly' } } },
  {
    files: ['packages/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  Object.entries(MAY_IMPORT).map(([name, allowed]) => ({
    files: [`packages/${name}/**`],
    ignores: TESTS,
    rules: restrictImports(allowed, ...(name === 'react' ? [] : [NO_REACT])),
  })),
  {
    files: ['packages/*/src/rules/**'],
    ignores: TESTS,
    rules: restrictImports([...RULES_KIT, 'ball-physics/'], NO_REACT, NO_VIEW),
  },
  {
    files: ['stories/**', 'examples/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['@arcade/*', '**/packages/**'] }],
    },
  },
  {
    files: ['packages/{engine,ball-physics}/**', 'packages/*/src/{rules,bot}/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'setTimeout'],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*=?$/]', message: INEXACT },
        {
          selector:
            'MemberExpression[object.name="Math"][property.name!=/^(abs|ceil|clz32|floor|imul|max|min|round|sign|sqrt|trunc|PI|SQRT2|SQRT1_2)$/]',
          message: INEXACT,
        },
      ],
    },
  },
);
