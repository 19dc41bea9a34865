import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { site } from '../scripts/build.mjs';

/** Serves the production build on a free port, with an empty leaderboard. */
export async function serve() {
  const folder = mkdtempSync(join(tmpdir(), 'leaderboard-'));
  const server = spawn(
    process.execPath,
    ['node_modules/next/dist/bin/next', 'start', '--hostname', '127.0.0.1', '--port', '0'],
    {
      cwd: site,
      env: { ...process.env, NODE_ENV: 'production', LEADERBOARD_FILE: join(folder, 'scores.db') },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const exit = once(server, 'exit');

  async function close() {
    server.kill();
    await exit;
    rmSync(folder, { recursive: true });
  }

  for await (const line of createInterface(server.stdout)) {
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (url) return { url, close };
  }
  throw new Error('The server stopped before it had an address.');
}
