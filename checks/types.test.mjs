import { beforeAll, describe, expect, test } from 'vitest';
import { createHost, tool } from './support/host.mjs';

const STRICT = '--noEmit --strict --exactOptionalPropertyTypes --target es2022 --jsx react-jsx';
const RESOLUTIONS = {
  bundler: '--module esnext --moduleResolution bundler',
  nodenext: '--module nodenext',
};

/** With no `skipLibCheck`, so the package's own declarations are checked too. */
async function expectToCompile(host, flags) {
  const { stdout } = await host.run(`${tool('tsc')} ${STRICT} ${flags} --listFiles`);
  expect(stdout).toContain('react-pocket-arcade/dist/headless.d.ts');
}

describe.each([18, 19])('with @types/react %i', (react) => {
  let host;
  beforeAll(async () => {
    host = await createHost({ react, packages: ['react', '@types/react'] });
  });

  test.each(Object.keys(RESOLUTIONS))('props, hud and events are typed under %s', (name) =>
    expectToCompile(host, `${RESOLUTIONS[name]} page-types.tsx server-types.ts`),
  );
});

test('./headless is typed with no React and no DOM', async () => {
  const host = await createHost({ packages: [], flags: '--omit=peer' });
  await expectToCompile(host, `${RESOLUTIONS.nodenext} --lib es2022 server-types.ts`);
});
