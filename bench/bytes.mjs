import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSite } from '../scripts/site.mjs';

/** The most gzipped bytes that each import may add to a first load, by the statement that makes it. */
export const budgets = JSON.parse(readFileSync(new URL('budgets.json', import.meta.url), 'utf8'));

export const gzipped = (content) => gzipSync(content).length;

/** The first-load files of a bundle: the entry, all that it imports statically, and their styles. */
function firstLoadOf(files) {
  const first = new Set(files.filter((file) => file.isEntry));
  for (const { imports = [], viteMetadata } of first) {
    const needed = [...imports, ...(viteMetadata?.importedCss ?? [])];
    for (const file of files) if (needed.includes(file.fileName)) first.add(file);
  }
  return first;
}

/**
 * Builds an app that holds only `export <statement>`, in a folder where the package is installed.
 * Gives the gzipped bytes of its first load without React, and of each file that loads later.
 */
export async function measureBytes(folder, statement, stylesheet) {
  const entry = join(folder, 'consumer.js');
  const source = `export ${statement};${stylesheet ? `import '${stylesheet}';` : ''}`;
  const { output } = await buildSite({
    root: folder,
    plugins: [
      {
        name: 'consumer',
        resolveId: (id) => (id === entry ? id : null),
        load: (id) => (id === entry ? source : null),
      },
    ],
    build: {
      write: false,
      rolldownOptions: {
        input: entry,
        external: /^react(-dom)?($|\/)/,
        // Nothing calls the exports, so they would be shaken out.
        preserveEntrySignatures: 'allow-extension',
      },
    },
  });
  const first = firstLoadOf(output);
  const sizeOf = (file) => gzipped(file.code ?? file.source);
  return {
    bytes: [...first].reduce((sum, file) => sum + sizeOf(file), 0),
    files: first.size,
    lazy: output
      .filter((file) => !first.has(file))
      .map((file) => ({
        name: (file.name ?? file.fileName).replace(/-[A-Z0-9]{8}$/, ''),
        bytes: sizeOf(file),
      })),
  };
}
