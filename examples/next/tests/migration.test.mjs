import Database from 'better-sqlite3';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadLib } from './load-lib.mjs';
import { playRun } from './runs.mjs';

// Version 0.1 of the example wrote this file. Never make it again.
const RELEASED = join(import.meta.dirname, 'fixtures/leaderboard-0.1.db');
const DAY = '2030-05-01';
let folder, file, raw;

beforeEach(() => {
  vi.setSystemTime(`${DAY}T13:00Z`);
  folder = mkdtempSync(join(tmpdir(), 'migration-'));
  file = join(folder, 'leaderboard.db');
  copyFileSync(RELEASED, file);
  raw = new Database(file);
});
afterEach(() => {
  raw.close();
  rmSync(folder, { recursive: true });
});

const contents = () =>
  Object.fromEntries(
    ['days', 'tickets', 'scores'].map((name) => [name, raw.prepare(`SELECT * FROM ${name}`).all()]),
  );
const namesOf = async (lib) => (await lib.readBoard(DAY)).rows.map(({ name }) => name);

test('a database of version 0.1 opens whole, and its day goes on', async () => {
  const before = contents();
  const lib = await loadLib({ LEADERBOARD_FILE: file });
  expect(await namesOf(lib)).toEqual(['Ann', '山田 太郎', 'Zoë 🕹️']);
  expect(contents()).toMatchObject(before);

  const { ticket, seed } = await lib.issueTicket();
  expect(seed).toBe(before.days[0].seed);
  vi.setSystemTime(Date.now() + 10_000);
  expect((await lib.submitRun({ ticket, replay: before.scores[0].replay })).code).toBe('copy');
  const { replay } = playRun(seed, { wait: 1 });
  expect((await lib.submitRun({ ticket, replay })).place).toMatchObject({ id: 5, rank: 2 });
  await lib.close();

  const restarted = await loadLib({ LEADERBOARD_FILE: file });
  await restarted.nameRun({ ticket, name: 'Cy' });
  expect(await namesOf(restarted)).toEqual(['Ann', 'Cy', '山田 太郎', 'Zoë 🕹️']);
  await restarted.close();
});

test('a migration that fails half way changes nothing, and is tried again', async () => {
  const before = contents();
  raw.exec('CREATE TABLE requests (inTheWay TEXT)');
  const lib = await loadLib({ LEADERBOARD_FILE: file });
  await expect(namesOf(lib)).rejects.toThrow(/requests.*already exists/);
  expect(contents()).toEqual(before);

  raw.exec('DROP TABLE requests');
  expect(await namesOf(lib)).toHaveLength(3);
  await lib.close();
});
