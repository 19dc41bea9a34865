// Checks README.md and docs/: every ts and tsx sample type-checks, every relative link resolves,
// and a sample whose fence says `file=path` is the same as that file.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { slug } from '../.storybook/slug.mjs';

const root = resolve(import.meta.dirname, '..');
const FENCE = /^( *)(`{3,})(.*)\n([^]*?)^ *\2 *$/gm;
const LINK = /\]\(<?([^\s)>]+)|^\[[^\]]+\]: *(\S+)|\b(?:src|href)="([^"]+)"/gm;

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const lineAt = (text, index) => text.slice(0, index).split('\n').length;
/** Keeps the lines, so that their numbers stay right. */
const blank = (text) => text.replace(/[^\n]/g, ' ');
const proseOf = (page) => read(page).replace(FENCE, blank);

const problems = [];
const report = (page, line, message) =>
  problems.push(`${relative(root, page)}:${line}: ${message}`);

function anchorsOf(page) {
  const seen = {};
  return [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) => {
    const name = slug(heading);
    const repeats = (seen[name] = (seen[name] ?? -1) + 1);
    return repeats ? `${name}-${repeats}` : name;
  });
}

function checkLinks(page) {
  const prose = proseOf(page).replace(/`[^`\n]+`/g, blank);
  for (const match of prose.matchAll(LINK)) {
    const link = match.slice(1).find(Boolean);
    if (/^[a-z]+:/.test(link)) continue;
    const [path, anchor] = link.split('#').map(decodeURIComponent);
    const target = path ? resolve(dirname(page), path) : page;
    const line = lineAt(prose, match.index);
    if (!existsSync(target)) report(page, line, `${link} leads to no file`);
    else if (anchor && target.endsWith('.md') && !anchorsOf(target).includes(anchor))
      report(page, line, `${link} leads to no heading`);
  }
}

function samplesOf(page) {
  const text = read(page);
  return [...text.matchAll(FENCE)].flatMap(({ 1: indent, 3: info, 4: body, index }) => {
    const [language] = info.split(' ');
    if (!/^(tsx?|typescript)$/.test(language)) return [];
    const line = lineAt(text, index);
    const code = body.replace(new RegExp(`^${indent}`, 'gm'), '');
    const file = /\bfile=(\S+)/.exec(info)?.[1];
    const path = file ? join(root, file) : `${page}.${line}.${language === 'tsx' ? 'tsx' : 'ts'}`;
    if (file && (!existsSync(path) || read(path) !== code))
      report(page, line, `this sample differs from ${file}`);
    return [{ page, line, path, code }];
  });
}

/** The samples exist only in memory, beside their pages, where imports resolve as the project's do. */
function checkTypes(samples) {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  Object.assign(options, {
    types: ['node', 'vite/client'],
    typeRoots: [join(root, 'node_modules/@types')],
    moduleDetection: ts.ModuleDetectionKind.Force,
  });
  const codes = new Map(samples.map(({ path, code }) => [path, code]));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => codes.get(resolve(path)) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...codes.keys()], options, host);

  for (const { page, line, path } of samples) {
    const file = program.getSourceFile(path);
    const found = [program.getSyntacticDiagnostics(file), program.getSemanticDiagnostics(file)];
    for (const { start, messageText } of found.flat())
      report(
        page,
        line + lineAt(file.text, start),
        ts.flattenDiagnosticMessageText(messageText, '\n'),
      );
  }
}

const docs = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
const pages = [join(root, 'README.md'), ...docs.map((name) => join(root, 'docs', name))];
for (const name of docs)
  if (!existsSync(join(root, 'stories/manual', `${name}x`)))
    report(
      join(root, 'docs', name),
      1,
      `Storybook needs stories/manual/${name}x to show this page`,
    );
pages.forEach(checkLinks);
const samples = pages.flatMap(samplesOf);
checkTypes(samples);

console.log(
  problems.join('\n') || `${pages.length} pages and ${samples.length} samples are sound.`,
);
process.exitCode = problems.length ? 1 : 0;
