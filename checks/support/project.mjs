import { manifest, readJson } from '../../scripts/checkout.mjs';

const ofRoot = { ...manifest.dependencies, ...manifest.devDependencies };
const ofChecks = readJson('checks/package.json').devDependencies;

/** The exact version of each of these packages, for a project on this major version of React. */
export function pinned(names, react = 19) {
  const versions = react === 18 ? { ...ofRoot, ...ofChecks } : { ...ofChecks, ...ofRoot };
  return Object.fromEntries(
    names.map((name) => {
      if (!versions[name]) throw new Error(`Add ${name} to checks/package.json.`);
      return [name, versions[name]];
    }),
  );
}

/** Each JavaScript entry: its name in an import, and its file in the package. */
export const entries = Object.entries(manifest.exports)
  .map(([path, target]) => [path, target.default ?? target])
  .filter(([, file]) => file.endsWith('.js'))
  .map(([path, file]) => ({ name: manifest.name + path.slice(1), file }));
