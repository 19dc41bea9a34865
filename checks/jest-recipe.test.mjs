import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { root } from '../scripts/checkout.mjs';
import { createHost } from './support/host.mjs';
import { pinned } from './support/project.mjs';

/** The lines of either runner's own report. */
const REPORT =
  /^\s*(RUN|PASS|✓|Test Suites|Test Files|Tests|Snapshots|Time|Start at|Duration|Ran all)[\s:]/;

const sections = readFileSync(join(root, 'docs/jest.md'), 'utf8').split(/^## /m);

/** What the page tells a reader to install, write and run, in the section for a runner and the test's. */
function readRecipe(runner) {
  const text = sections.filter((part) => [runner, 'A test'].includes(part.split('\n')[0])).join('');
  const files = [...text.matchAll(/^```\w+\n\/\/ (\S+)\n([^]*?)^```/gm)];
  return {
    files: Object.fromEntries(files.map(([, name, code]) => [name, code])),
    installs: /^npm install --save-dev (.+)$/m.exec(text)[1].split(' '),
    command: /^npx .+$/m.exec(text)[0],
  };
}

test.each([
  { runner: 'Jest', manager: 'npm', react: 19 },
  { runner: 'Jest', manager: 'pnpm', react: 18, flags: '--ignore-scripts' },
  { runner: 'Vitest', manager: 'npm', react: 19 },
])(
  'the recipe passes in silence: $runner, $manager, React $react',
  async ({ runner, ...setup }) => {
    const { files, installs, command } = readRecipe(runner);
    const packages = installs.map((install) => {
      const [name, major] = install.split(/(?!^)@/);
      expect(pinned([name])[name]).toMatch(new RegExp(`^${major}\\.`));
      return name;
    });
    const host = await createHost({
      ...setup,
      files,
      packages: ['react', 'react-dom', ...packages],
    });
    const { stdout, stderr } = await host.run(command);
    const lines = stripVTControlCharacters(stdout + stderr).split('\n');
    expect(lines).toContainEqual(expect.stringMatching(/Tests:? +1 passed/));
    expect(lines.filter((line) => line.trim() && !REPORT.test(line))).toEqual([]);
  },
);
