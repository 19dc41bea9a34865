import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gameById } from '../../scripts/games.mjs';

const FILE = new URL('../../packages/arcade/src/test-support/golden-v1.json', import.meta.url);

/** Plays the golden replays in a page of the host app, and holds them to their stored results. */
export async function expectGoldenResults(page) {
  const goldens = JSON.parse(readFileSync(FILE, 'utf8'));
  expect(goldens.length).toBeGreaterThan(0);
  const verdicts = await page.evaluate(
    async (cases) => {
      const headless = await host.loadHeadless();
      return cases.map(({ rules, replay, seed, options }) =>
        headless.verifyReplay(headless[rules], replay, { seed, options }),
      );
    },
    goldens.map((golden) => ({ ...golden, rules: gameById(golden.game).rulesName })),
  );
  expect(verdicts).toEqual(goldens.map(({ result }) => ({ ok: true, result })));
}
