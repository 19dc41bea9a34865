import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import ts from 'typescript';
import { beforeAll, describe, expect, test } from 'vitest';
import { readJson, root } from '../scripts/checkout.mjs';
import { apiUses } from './compat/api-uses.mjs';
import { cssUses } from './compat/css-uses.mjs';
import { FLOOR, tooNew } from './compat/floor.mjs';
import { createHost } from './support/host.mjs';

/** A browser that lacks one of these ignores it, and loses only a nicety. */
const HARMLESS_CSS = [
  'cursor: pointer',
  'scrollbar-width',
  'scrollbar-width: thin',
  'text-wrap',
  'text-wrap: balance',
];

const DIST = 'node_modules/react-pocket-arcade/dist';
let host, data, csstree, esbuild;

beforeAll(async () => {
  const packages = ['@mdn/browser-compat-data', 'css-tree', 'esbuild'];
  host = await createHost({ packages, flags: '--omit=peer' });
  [data, csstree, esbuild] = packages.map(createRequire(join(host.folder, 'package.json')));
});

describe('CSS', () => {
  const check = (text) => tooNew(cssUses(text, { csstree, data }));

  test('the built stylesheet needs nothing newer than the browserslist', () => {
    const found = check(host.read(`${DIST}/styles.css`));
    expect(found.filter((name) => !HARMLESS_CSS.includes(name))).toEqual([]);
  });

  test.each([
    ['light-dark()', 'a{--b:var(--c,light-dark(red,blue))}'],
    ['lch(from)', 'a{color:lch(from red l c h)}'],
    ['round()', 'a{width:round(down,1px,1px)}'],
    [':has', 'a:has(b){top:0}'],
    ['&', 'a{& b{top:0}}'],
    ['@starting-style', '@starting-style{a{top:0}}'],
    ['field-sizing', 'a{field-sizing:content}'],
    ['grid-template-rows: subgrid', 'a{grid-template-rows:subgrid}'],
    ['user-select', 'a{user-select:none}'],
    ['lh', 'a{top:1lh}'],
  ])('the check finds %s', (name, text) => expect(check(text)).toContain(name));
});

describe('syntax', () => {
  /** Code fits if a compiler for the browserslist finds nothing in it to rewrite. */
  function fits(code) {
    const target = Object.entries(FLOOR).map(([name, oldest]) => name.replace('_saf', '') + oldest);
    // esbuild counts `\p{...}` as lacking wherever the newest Unicode is, though it dates from 2018.
    const supported = { 'regexp-unicode-property-escapes': true };
    return (
      esbuild.transformSync(code, { target, supported }).code === esbuild.transformSync(code).code
    );
  }

  test('the built files need nothing newer than the browserslist', () => {
    const files = readdirSync(join(host.folder, DIST)).filter((file) => file.endsWith('.js'));
    expect(files).toContain('index.js');
    expect(files.filter((file) => !fits(host.read(`${DIST}/${file}`)))).toEqual([]);
  });

  test.each(['{ using file = open(); }', 'text.match(/[a--b]/v)'])('the check finds %s', (code) =>
    expect(fits(code)).toBe(false),
  );
});

describe('APIs', () => {
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    { ...readJson('tsconfig.json'), include: ['packages'] },
    ts.sys,
    root,
  );

  function checkSample(code) {
    host.write('sample.ts', code);
    return tooNew(apiUses([join(host.folder, 'sample.ts')], options, data));
  }

  test('the packages need nothing newer than the browserslist, unless they guard it', () => {
    const uses = apiUses(fileNames, options, data);
    expect(uses.map(({ name }) => name)).toContain('CanvasRenderingContext2D.roundRect');
    expect(tooNew(uses)).toEqual([]);
  });

  test('the check finds methods, statics, globals and destructured properties', () => {
    const found = checkSample(`
      new Set([1]).union(new Set());
      Promise.withResolvers();
      URL.canParse('');
      requestIdleCallback(() => {});
      document.createElement('canvas').checkVisibility();
      const { userActivation } = navigator;`);
    expect(found).toEqual([
      'Element.checkVisibility',
      'Navigator.userActivation',
      'Promise.withResolvers',
      'Set.union',
      'URL.canParse',
      'requestIdleCallback',
    ]);
  });

  test('the check allows an enhancement behind a guard', () => {
    const found = checkSample(`
      document.body.checkVisibility?.();
      document.body.currentCSSZoom ?? 1;
      navigator.userActivation?.isActive;`);
    expect(found).toEqual([]);
  });
});
