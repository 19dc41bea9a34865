import { test } from 'vitest';
import { createHost } from './support/host.mjs';
import { expect, visit } from './support/visit.mjs';

test('an own layout, compiled by React Compiler, shows each new score', async () => {
  const host = await createHost({
    packages: ['react', 'react-dom', '@babel/core', 'babel-plugin-react-compiler'],
  });
  const { stdout: compiled } = await host.run('node compile.js own-layout.jsx');
  expect(compiled).toContain('react/compiler-runtime');
  host.write('compiled.jsx', compiled);

  await visit(host, './compiled.jsx', async (page) => {
    const selected = page.locator('#selected');
    await expect(page.locator('#whole')).toHaveText('ready 0');
    await page.locator('[data-part=start]').click();
    for (let drop = 0; drop < 3; drop++) {
      const before = await selected.textContent();
      await page.keyboard.press('Space');
      await expect(selected).not.toHaveText(before);
      const score = await selected.textContent();
      await expect(page.locator('#whole')).toHaveText(`playing ${score}`);
      await expect(page.locator('[data-name=score] > :last-child')).toHaveText(score);
    }
  });
});
