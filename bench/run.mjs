import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { arch, availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { chromiumOptions } from '../scripts/browsers.mjs';
import { install } from '../scripts/install.mjs';
import { pack } from '../scripts/pack.mjs';
import { closeBrowser } from './lib/browser.mjs';
import { BENCH, IN_PLACE, OUT } from './lib/folders.mjs';
import { measureRows } from './lib/sample.mjs';
import { settings } from './lib/settings.mjs';
import { tableOf } from './lib/table.mjs';

const SECTIONS = 'bytes cpu idle latency headless heap replay stress mount next'.split(' ');

function describeMachine() {
  const read = (...path) => JSON.parse(readFileSync(join(BENCH, ...path, 'package.json'), 'utf8'));
  const peers = Object.entries(read().dependencies).filter(([name]) => name !== 'prop-types');
  const chromium = execFileSync(chromiumOptions().executablePath, ['--version'], { stdio: 'pipe' });
  return [
    `- Hardware: ${cpus()[0].model}, ${availableParallelism()} cores, ` +
      `${Math.round(totalmem() / 2 ** 30)} GiB, ${type()} ${arch()}; load ${loadavg()[0].toFixed(1)}`,
    `- Software: react-pocket-arcade ${read('node_modules/react-pocket-arcade').version}, ` +
      `Node ${process.versions.node}, Chromium ${/[\d.]+/.exec(chromium)} headless without a GPU, ` +
      `Vite ${read('../node_modules/vite').version}`,
    `- Packages: ${peers.map((peer) => peer.join(' ')).join(', ')}`,
  ].join('\n');
}

if (settings.section && !SECTIONS.includes(settings.section)) {
  console.error(`There is no section "${settings.section}". Choose from: ${SECTIONS.join(', ')}.`);
  process.exit(1);
}

console.log(`# Benchmark\n`);
console.error('Packing and installing');
mkdirSync(OUT, { recursive: true });
const tarball = pack(OUT);
await install(BENCH, tarball, IN_PLACE);
console.log(describeMachine());
if (settings.profile) console.log('- The profiler is on, and inflates every figure');

try {
  for (const name of settings.section ? [settings.section] : SECTIONS) {
    // Sections import the library, which has only just been installed.
    const section = await import(`./sections/${name}.mjs`);
    const all = section.createRows({ tarball });
    const rows = all.filter(({ measure }) => measure.toLowerCase().includes(settings.filter));
    if (!rows.length) {
      const names = all.map(({ measure }) => measure).join('\n');
      console.error(`No row of ${name} holds "${settings.filter}". Its rows are:\n${names}`);
      process.exitCode = 1;
      break;
    }
    const rounds = settings.rounds ?? section.rounds;
    const startedAt = performance.now();
    const results = await measureRows(rows, rounds);
    const seconds = Math.round((performance.now() - startedAt) / 1000);
    console.log(`\n## ${section.title}\n\nSection \`${name}\`; rounds: ${rounds}; ${seconds} s.\n`);
    console.log(tableOf(results));
    const kept = results.map(({ measure, unit, readings }) => ({ measure, unit, readings }));
    writeFileSync(join(OUT, `${name}.json`), JSON.stringify(kept, null, 2));
    if (results.some(({ error }) => error)) process.exitCode = 1;
  }
} finally {
  await closeBrowser();
}
