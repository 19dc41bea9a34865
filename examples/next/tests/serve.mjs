import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { site } from '../scripts/build.mjs';

/** Serves the production build on a free port, with an empty leaderboard unless `env` names one. */
export async function serve(env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'leaderboard-'));
  const server = spawn(
    process.execPath,
    ['node_modules/next/dist/bin/next', 'start', '--hostname', '127.0.0.1', '--port', '0'],
    {
      cwd: site,
      env: {
        ...process.env,
        NODE_ENV: 'production',
        DATABASE_URL: '',
        LEADERBOARD_FILE: join(folder, 'scores.db'),
        ...env,
      },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const exit = once(server, 'exit');

  /** Ends it as a crash would, with no time to finish anything. */
  async function close() {
    server.kill('SIGKILL');
    await exit;
    rmSync(folder, { recursive: true, force: true });
  }

  async function post(url, body = {}, headers = {}) {
    const response = await fetch(url, { method: 'POST', body: JSON.stringify(body), headers });
    return { status: response.status, ...(await response.json()) };
  }

  for await (const line of createInterface(server.stdout)) {
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (!url) continue;
    // Next.js gives its address before it has run instrumentation.ts, and answers only after.
    await fetch(`${url}/icon.svg`, { method: 'HEAD' });
    return { url, close, post: (path, ...rest) => post(url + path, ...rest) };
  }
  throw new Error('The server stopped before it had an address.');
}
