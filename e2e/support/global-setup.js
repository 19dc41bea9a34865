import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { alias } from '../../scripts/aliases.mjs';
import { root as checkout, makeTempFolder, manifest } from '../../scripts/checkout.mjs';
import { install, writeManifest } from '../../scripts/install.mjs';
import { pack } from '../../scripts/pack.mjs';
import { buildSite, serveSite } from '../../scripts/site.mjs';

const STRICT_POLICY = "default-src 'self'; require-trusted-types-for 'script'; trusted-types";
const { react, 'react-dom': reactDom } = manifest.devDependencies;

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
  const root = makeTempFolder('host');
  const fromSource = !!process.env.E2E_FROM_SOURCE;
  cpSync(join(checkout, 'e2e/host'), root, { recursive: true });
  writeManifest(root, { react, 'react-dom': reactDom });
  if (fromSource) symlinkSync(join(checkout, 'node_modules'), join(root, 'node_modules'));
  else {
    // The tests of host libraries install it too.
    process.env.ARCADE_TARBALL = pack(root);
    await install(root, process.env.ARCADE_TARBALL);
  }

  const common = { root, resolve: { alias: fromSource ? alias : [] } };
  await buildSite({ ...common, build: { minify: false, assetsInlineLimit: 0 } });
  // Only React's development build reports an attribute that differs from the server's.
  await buildSite({
    ...common,
    base: '/development/',
    define: { 'process.env.NODE_ENV': '"development"' },
    build: {
      minify: false,
      outDir: 'dist/development',
      rolldownOptions: { input: join(root, 'hydrate.jsx'), output: { entryFileNames: 'main.js' } },
    },
  });
  await buildSite({ ...common, build: { ssr: 'server.jsx', outDir: 'server' } });

  process.env.HOST_SERVER = pathToFileURL(join(root, 'server/server.js')).href;
  const { renderPage } = await import(process.env.HOST_SERVER);
  const server = await serveSite({ root, plugins: [pages(renderPage)] });
  process.env.HOST_URL = server.url;

  return async () => {
    await server.close();
    rmSync(root, { recursive: true });
  };
}
