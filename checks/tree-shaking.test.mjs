import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { createHost } from './support/host.mjs';
import { GAMES } from './support/project.mjs';

/** A rule option and a label of each game: public names, which a minifier leaves alone. */
const MARKS = {
  tetris: ['lockDelayTicks', 'tetrisTitle'],
  snake: ['growingWalls', 'snakeTitle'],
  breakout: ['dropChance', 'breakoutTitle'],
  'catch-ball': ['parachutes', 'catchBallTitle'],
};

let host;
beforeAll(async () => {
  host = await createHost();
});

/** All the code of a bundle of one import, with the chunks that load late. */
async function bundle(name, entry) {
  host.write('one.js', `import { ${name} } from '${entry}'; console.log(${name});`);
  const { output } = await build({
    root: host.folder,
    logLevel: 'error',
    build: {
      write: false,
      rolldownOptions: { input: join(host.folder, 'one.js'), external: /^react(\/|$)/ },
    },
  });
  return output.map(({ code }) => code).join('');
}

test.each(Object.entries(GAMES))(
  '%s from the main entry brings no other game',
  async (id, name) => {
    const code = await bundle(name, 'react-pocket-arcade');
    const marks = Object.values(MARKS).flat();
    expect(marks.filter((mark) => code.includes(mark))).toEqual(MARKS[id]);
    const alone = await bundle(name, `react-pocket-arcade/${id}`);
    expect(code.length).toBeLessThan(alone.length * 1.02);
  },
);
