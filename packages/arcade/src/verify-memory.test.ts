import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { alias } from '../../../scripts/aliases.mjs';
import { withHeader, withRecords } from './test-support/cheats';

const VERIFY = `
  import { readFileSync } from 'node:fs';
  import * as headless from './headless.mjs';
  const [name, limit] = process.argv.slice(2);
  const options = name === 'snakeRules' ? { peaceful: true } : {};
  const expected = { seed: 1, options, maxPressesPerSecond: limit ? Number(limit) : undefined };
  console.log(headless.verifyReplay(headless[name], readFileSync('replay', 'utf8'), expected).reason ?? 'ok');
`;
let folder;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'verify-memory-'));
  writeFileSync(join(folder, 'verify.mjs'), VERIFY);
  const entry = join(import.meta.dirname, 'headless.ts');
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    build: { outDir: folder, lib: { entry, formats: ['es'], fileName: () => 'headless.mjs' } },
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

/** A replay of this many ticks, which fills 2 MB with these records after its first tap. */
function flood(game, preset, records, ticks = 1, options = {}) {
  const result = { outcome: 'ended', score: 0, ticks };
  const header = withHeader(JSON.stringify({ game, seed: 1, preset, options, hashes: {}, result }));
  return withRecords(header, `RA${records.repeat(1_999_000 / records.length)}`);
}

it.each([
  [
    'a million taps in a tick',
    'tetrisRules',
    '',
    /too many presses/,
    () => flood('tetris', 'marathon', 'QA'),
  ],
  [
    'the same with no limit',
    'tetrisRules',
    'Infinity',
    /^ok/,
    () => flood('tetris', 'marathon', 'QA'),
  ],
  [
    'a million turns in a tick',
    'snakeRules',
    'Infinity',
    /^ok/,
    () => flood('snake', 'arcade', 'QAQBQCQD', 1, { peaceful: true }),
  ],
  [
    'pointer moves in a tick',
    'catchBallRules',
    'Infinity',
    /^ok/,
    () => flood('catch-ball', 'endless', 'YBAYCA'),
  ],
  [
    'four hours of pointer moves',
    'breakoutRules',
    '',
    /do not earn/,
    () => flood('breakout', 'campaign', 'gBgC', 864_000),
  ],
  ['a million words', 'tetrisRules', '', /not a replay/, () => 'a '.repeat(1e6)],
  [
    'a million wide words',
    'tetrisRules',
    '',
    /damaged/,
    () => `rpa1-${'字\u200b'.repeat(999_990)}`,
  ],
])('judges %s under a 32 MB heap', (_, rules, limit, verdict, makeReplay) => {
  writeFileSync(join(folder, 'replay'), makeReplay());
  const args = ['--max-old-space-size=32', 'verify.mjs', rules, limit];
  expect(execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' })).toMatch(verdict);
});
