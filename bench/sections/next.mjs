import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { install } from '../../scripts/install.mjs';
import { gzipped, measureBytes } from '../bytes.mjs';
import { BENCH, IN_PLACE } from '../lib/folders.mjs';
import { demand, once } from '../lib/sample.mjs';

const APP = join(BENCH, 'next');
const { dependencies } = JSON.parse(readFileSync(join(APP, 'package.json'), 'utf8'));

export const title = `One game in a Next.js ${dependencies.next} build, gzipped`;
export const rounds = 1;

/** The gzipped bytes of the scripts and styles that a route's HTML loads in a current browser. */
function bytesOf(route) {
  const html = readFileSync(join(APP, '.next/server/app', `${route}.html`), 'utf8');
  demand(route === 'index' || html.includes('data-game="snake"'), `/${route} holds no game`);
  const tags = html.match(/<(script|link) [^>]*>/g).filter((tag) => !/nomodule/i.test(tag));
  const files = new Set(tags.flatMap((tag) => tag.match(/static\/[^"?]+\.(js|css)/g) ?? []));
  return [...files].reduce((sum, file) => sum + gzipped(readFileSync(join(APP, '.next', file))), 0);
}

export function createRows({ tarball }) {
  const build = once(async () => {
    await install(APP, tarball, IN_PLACE);
    execFileSync(process.execPath, ['node_modules/next/dist/bin/next', 'build'], {
      cwd: APP,
      env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1' },
    });
  });
  const rowOf = (route, entry) => {
    const statement = `{ Snake } from '${entry}'`;
    return {
      measure: `\`${statement}\``,
      unit: 'kB',
      versus: 'Vite',
      needs: {
        ours: () => build().then(() => (bytesOf(route) - bytesOf('index')) / 1000),
        other: async () => (await measureBytes(BENCH, statement)).bytes / 1000,
      },
      read: (samples) => samples,
    };
  };
  return [
    rowOf('main-entry', 'react-pocket-arcade'),
    rowOf('own-entry', 'react-pocket-arcade/snake'),
  ];
}
