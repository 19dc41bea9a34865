// Makes docs/games.png: the four real games, each some way into a run that its bot plays.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { openPlayground } from '../e2e/playground/open.mjs';

const MAX_BYTES = 200_000;
const CARD = { width: 400, height: 498 };
const GAP = 16;
const SCENES = [
  { game: 'tetris', seconds: 9, dark: true, props: { startRows: 4 } },
  { game: 'snake', seconds: 39, props: { columns: 13, rows: 15, foodCount: 3 } },
  { game: 'breakout', seconds: 14, dark: true, props: { startLevel: 4 } },
  { game: 'catch-ball', seconds: 52 },
];

const playground = await openPlayground();
try {
  const cards = [];
  let page;
  for (const scene of SCENES) {
    await page?.close();
    page = await playground.open({ ...scene, props: { seed: 7, style: CARD, ...scene.props } });
    await page.addStyleTag({ content: 'html,body{background:none!important}' });
    const card = page.locator('[data-state=playing] > [data-part=frame]');
    cards.push((await card.screenshot({ omitBackground: true })).toString('base64'));
  }

  await page.goto('about:blank');
  await page.setViewportSize({ width: SCENES.length * (CARD.width + GAP), height: CARD.height });
  await page.setContent(
    `<div style="display:inline-flex;align-items:center;gap:${GAP}px">
      ${cards.map((card) => `<img src="data:image/png;base64,${card}">`).join('')}
    </div>`,
  );
  const picture = await page.locator('div').screenshot({ omitBackground: true });
  if (picture.length > MAX_BYTES) throw new Error(`The picture takes ${picture.length} bytes.`);
  writeFileSync(resolve(import.meta.dirname, '../docs/games.png'), picture);
  console.log(`Wrote docs/games.png, of ${picture.length} bytes.`);
} finally {
  await playground.close();
}
