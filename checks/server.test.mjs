import { beforeAll, describe, expect, test } from 'vitest';
import { GAMES } from '../scripts/games.mjs';
import { createHost } from './support/host.mjs';

describe.each([18, 19])('a server on React %i', (react) => {
  let host;
  beforeAll(async () => {
    host = await createHost({ react });
  });

  test.each(GAMES)('renders $id with no styles or warnings', async ({ id, name }) => {
    const { stdout, stderr } = await host.run(`node render.js react-pocket-arcade/${id} ${name}`);
    expect(stdout).toContain(`data-game="${id}"`);
    expect(stdout).toContain('data-state="ready"');
    expect(stdout).not.toMatch(/<style|\sstyle=/);
    expect(stderr).toBe('');
  });
});

describe('a server with no React', () => {
  let host;
  beforeAll(async () => {
    host = await createHost({ packages: [], flags: '--omit=peer' });
    await expect(host.run(`node -e "import('react')"`)).rejects.toThrow('ERR_MODULE_NOT_FOUND');
  });

  test.each(GAMES)('has a bot play $id, and verifies the run', async ({ id, botName }) => {
    const { stdout } = await host.run(`node bot.js ${id} ${botName}`);
    const { result, verdict } = JSON.parse(stdout);
    expect(result.score).toBeGreaterThan(0);
    expect(verdict).toEqual({ ok: true, result });
  });
});
