import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { GAMES } from '../scripts/games.mjs';
import { buildSite } from '../scripts/site.mjs';
import { createHost } from './support/host.mjs';

/** A rule option and a label of a game: public names, which a minifier leaves alone. */
const marksOf = ({ option, titleLabel }) => [option, titleLabel];

let host;
beforeAll(async () => {
  host = await createHost();
});

/** All the code of a bundle of one import, with the chunks that load late. */
async function bundle(name, entry) {
  host.write('one.js', `import { ${name} } from '${entry}'; console.log(${name});`);
  const { output } = await buildSite({
    root: host.folder,
    build: {
      write: false,
      rolldownOptions: { input: join(host.folder, 'one.js'), external: /^react(\/|$)/ },
    },
  });
  return output.map(({ code }) => code).join('');
}

test.each(GAMES)('$id from the main entry brings no other game', async (game) => {
  const code = await bundle(game.name, 'react-pocket-arcade');
  expect(GAMES.flatMap(marksOf).filter((mark) => code.includes(mark))).toEqual(marksOf(game));
  const alone = await bundle(game.name, `react-pocket-arcade/${game.id}`);
  expect(code.length).toBeLessThan(alone.length * 1.02);
});
