import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pack } from '../../scripts/pack.mjs';

export default function setup({ provide }) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'arcade-checks-')));
  provide('folder', folder);
  provide('tarball', pack(folder));
  return () => rm(folder, { recursive: true });
}
