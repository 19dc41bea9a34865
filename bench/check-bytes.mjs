import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pack } from '../scripts/pack.mjs';
import { budgets, measureBytes } from './bytes.mjs';
import { install } from './lib/install.mjs';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'arcade-bytes-')));
try {
  install(folder, pack(folder));
  for (const [statement, budget] of Object.entries(budgets)) {
    const { bytes } = await measureBytes(folder, statement);
    const verdict = bytes > budget ? 'OVER' : 'ok  ';
    const figures = [bytes, budget].map((figure) => String(figure).padStart(6)).join(' of');
    console.log(`${verdict} ${figures} bytes  import ${statement}`);
    if (bytes > budget) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
