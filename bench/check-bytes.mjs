import { rmSync } from 'node:fs';
import { makeTempFolder } from '../scripts/checkout.mjs';
import { install, writeManifest } from '../scripts/install.mjs';
import { pack } from '../scripts/pack.mjs';
import { budgets, measureBytes } from './bytes.mjs';

const folder = makeTempFolder('bytes');
try {
  writeManifest(folder);
  await install(folder, pack(folder), { flags: '--omit=peer' });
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
