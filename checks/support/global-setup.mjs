import { rm } from 'node:fs/promises';
import { makeTempFolder } from '../../scripts/checkout.mjs';
import { pack } from '../../scripts/pack.mjs';

export default function setup({ provide }) {
  const folder = makeTempFolder('checks');
  provide('folder', folder);
  provide('tarball', pack(folder));
  return () => rm(folder, { recursive: true });
}
