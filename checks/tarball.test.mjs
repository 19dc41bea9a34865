import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { beforeAll, expect, inject, test } from 'vitest';
import { manifest } from '../scripts/checkout.mjs';
import { GAME_IDS } from '../scripts/games.mjs';
import { createHost, tool } from './support/host.mjs';
import { entries } from './support/project.mjs';

let host;
beforeAll(async () => {
  host = await createHost({ packages: ['react', 'react-dom', '@types/react'] });
});

test('publint has nothing to say', async () => {
  const { stdout } = await host.run(`${tool('publint')} run "${inject('tarball')}" --strict`);
  expect(stdout).toContain('All good!');
});

test('attw finds the types of every entry', async () => {
  const flags = '--profile esm-only --exclude-entrypoints styles.css --format ascii';
  const { stdout } = await host.run(`${tool('attw')} "${inject('tarball')}" ${flags}`);
  // A package with no types at all would pass as well.
  for (const { name } of entries) expect(stdout).toContain(`"${name}"`);
});

test("'use client' opens the entries that hold components, and is in no other file", () => {
  const dist = join(host.installed, 'dist');
  const marks = readdirSync(dist).flatMap((file) =>
    [...readFileSync(join(dist, file), 'utf8').matchAll(/^['"]use client['"]/gm)].map(
      ({ index }) => `${file} at ${index}`,
    ),
  );
  const expected = ['index', ...GAME_IDS].map((name) => `${name}.js at 0`);
  expect(marks.sort()).toEqual(expected.sort());
});

test.each(entries)('$name imports in plain Node, and prints nothing', async ({ name }) => {
  const output = await host.run(`node --input-type=module -e "import '${name}'"`);
  expect(output).toEqual({ stdout: '', stderr: '' });
});

test('a Server Component gets the same names from the main entry as a page does', async () => {
  const [ofPage, ofServer] = await Promise.all(
    ['default', 'react-server'].map((condition) => {
      const file = `./node_modules/react-pocket-arcade/${manifest.exports['.'][condition]}`;
      return host.run(`node -e "import('${file}').then((all) => console.log(Object.keys(all)))"`);
    }),
  );
  expect(ofPage.stdout).toContain('Snake');
  expect(ofServer).toEqual(ofPage);
});

test('styles.css resolves, and holds the rules of the games and of the player', async () => {
  const { stdout } = await host.run(`node -p "require.resolve('react-pocket-arcade/styles.css')"`);
  expect(readFileSync(stdout.trim(), 'utf8')).toMatch(/\.rpa-card\b[^]*\.rpa-deck\b/);
});

test('every exported name has JSDoc', () => {
  const files = entries.map(({ file }) => join(host.installed, file.replace(/js$/, 'd.ts')));
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext });
  const checker = program.getTypeChecker();
  const bare = files.flatMap((file) => {
    const names = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(file)),
    );
    expect(names).not.toEqual([]);
    return names.filter((name) => {
      const declared = name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name;
      return declared.getDocumentationComment(checker).length === 0;
    });
  });
  expect(bare.map(({ name }) => name)).toEqual([]);
});
