import { test } from 'vitest';
import { createHost } from './support/host.mjs';
import { playEveryGame } from './support/play.mjs';

test.each([
  { manager: 'npm', react: 19 },
  { manager: 'pnpm', react: 18 },
])('the tarball installs with $manager and plays on React $react', async ({ manager, react }) => {
  await playEveryGame(await createHost({ manager, react }), react);
});
