import { GAMES } from '../../scripts/games.mjs';
import { expect, visit } from './visit.mjs';

/** Plays each game by a real key to its end, verifies its replay in Node, and restarts it. */
export function playEveryGame(host, react) {
  return visit(host, './games.jsx', async (page) => {
    await expect(page.locator('h1')).toContainText(`React ${react}.`);
    for (const { id, key } of GAMES) {
      const game = page.locator(`[data-game=${id}]`);
      const picture = () =>
        game.locator('[data-part=canvas][width]').evaluate((canvas) => canvas.toDataURL());
      const ready = await picture();
      await game.locator('[data-part=start]').click();
      await expect(game).toHaveAttribute('data-state', 'playing');
      await page.keyboard.press(key);
      await page.evaluate(() => window.clock.advance(4000));
      await expect(game).toHaveAttribute('data-state', 'over');
      expect(await picture()).not.toBe(ready);

      const { replay, ...result } = JSON.parse(await page.locator(`#${id}`).textContent());
      const { stdout } = await host.run(`node verify.js ${id} ${replay}`);
      const { verdict, replayWithoutKeys } = JSON.parse(stdout);
      expect(verdict).toMatchObject({ ok: true });
      expect(result).toMatchObject(verdict.result);
      expect(replay).not.toBe(replayWithoutKeys);

      await game.locator('[data-part=overlay] [data-part=restart]').click();
      await expect(game).toHaveAttribute('data-state', 'playing');
    }
  });
}
