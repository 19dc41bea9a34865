import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, preview } from 'vite';
import { alias } from '../../scripts/aliases.mjs';
import { pack } from '../../scripts/pack.mjs';

const checkout = resolve(import.meta.dirname, '../..');
const STRICT_POLICY = "default-src 'self'; require-trusted-types-for 'script'; trusted-types";

function install(root) {
  const { devDependencies } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
  const peers = ['react', 'react-dom'].map((name) => `${name}@${devDependencies[name]}`);
  const flags = ['--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error'];
  execFileSync('npm', ['install', ...flags, pack(root), ...peers], { cwd: root });
}

/** Serves `/server-rendered`, and puts any page under a strict CSP with `?strict`. */
const pages = (renderPage) => ({
  name: 'pages',
  configurePreviewServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      const { pathname, searchParams } = new URL(request.url, 'http://localhost');
      if (searchParams.has('strict')) response.setHeader('Content-Security-Policy', STRICT_POLICY);
      if (pathname !== '/server-rendered') return next();
      response.setHeader('Content-Type', 'text/html; charset=utf-8');
      response.end(renderPage(JSON.parse(searchParams.get('page'))));
    });
  },
});

/** Builds and serves e2e/host in a temporary folder, with the packed package installed in it. */
export default async function setUp() {
  const root = mkdtempSync(join(tmpdir(), 'arcade-host-'));
  const fromSource = !!process.env.E2E_FROM_SOURCE;
  cpSync(join(checkout, 'e2e/host'), root, { recursive: true });
  writeFileSync(join(root, 'package.json'), '{ "private": true, "type": "module" }');
  if (fromSource) symlinkSync(join(checkout, 'node_modules'), join(root, 'node_modules'));
  else install(root);

  const common = {
    root,
    configFile: false,
    logLevel: 'error',
    appType: 'mpa',
    resolve: { alias: fromSource ? alias : [] },
  };
  await build({ ...common, build: { minify: false, assetsInlineLimit: 0 } });
  // Only React's development build reports an attribute that differs from the server's.
  await build({
    ...common,
    base: '/development/',
    define: { 'process.env.NODE_ENV': '"development"' },
    build: {
      minify: false,
      outDir: 'dist/development',
      rolldownOptions: { input: join(root, 'hydrate.jsx'), output: { entryFileNames: 'main.js' } },
    },
  });
  await build({ ...common, build: { ssr: 'server.jsx', outDir: 'server' } });

  process.env.HOST_SERVER = pathToFileURL(join(root, 'server/server.js')).href;
  const { renderPage } = await import(process.env.HOST_SERVER);
  const server = await preview({
    ...common,
    plugins: [pages(renderPage)],
    preview: { host: '127.0.0.1', port: 0 },
  });
  process.env.HOST_URL = server.resolvedUrls.local[0];

  return async () => {
    await server.close();
    rmSync(root, { recursive: true });
  };
}
