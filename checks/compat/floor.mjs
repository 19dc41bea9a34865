import browserslist from 'browserslist';
import { root } from '../../scripts/checkout.mjs';

const versionOf = (text) => parseFloat(text.replace('≤', ''));

/** The oldest version of each browser in the browserslist, by its name there. */
export const FLOOR = {};
for (const entry of browserslist(undefined, { path: root })) {
  const [name, version] = entry.split(' ');
  FLOOR[name] = Math.min(FLOOR[name] ?? Infinity, versionOf(version));
}

/** The browsers of the floor that lack a feature of MDN's data, as it is written with these prefixes. */
function browsersWithout(feature, prefixes = []) {
  const has = ([name, oldest]) =>
    [feature.__compat.support[name === 'ios_saf' ? 'safari_ios' : name]]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags, prefix, alternative_name }) =>
          added &&
          versionOf(added) <= oldest &&
          !(removed && versionOf(removed) <= oldest) &&
          !flags &&
          !alternative_name &&
          (!prefix || prefixes.includes(prefix)),
      );
  return Object.entries(FLOOR)
    .filter((browser) => !has(browser))
    .map(([name]) => name);
}

/** The names of the uses, each given as `{ name, feature, prefixes }`, that some browser lacks. */
export function tooNew(uses) {
  const lacking = uses.filter(
    ({ feature, prefixes }) => feature?.__compat && browsersWithout(feature, prefixes).length,
  );
  return [...new Set(lacking.map(({ name }) => name))].sort();
}
