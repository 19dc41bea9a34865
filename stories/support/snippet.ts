import type { StoryContext } from '@storybook/react-vite';
import { pentominoes } from 'react-pocket-arcade/headless';
import { locales, themes } from './choices';

/** Values that the code imports by name, by their entry. */
const NAMED: Record<string, Record<string, unknown>> = {
  headless: { pentominoes },
  locales,
  themes,
};
const LINE = 60;

const indent = (text: string): string => text.replace(/^(?=.)/gm, '  ');

function literal(value: unknown): string {
  if (typeof value === 'string')
    return value.includes('\n')
      ? `\`\n${indent(value.replace(/[\\`$]/g, '\\$&'))}\n\``
      : `'${value.replace(/[\\']/g, '\\$&')}'`;
  if (typeof value !== 'object' || !value) return String(value);
  const isList = Array.isArray(value);
  const items = Object.entries(value).map(([key, item]) =>
    isList ? literal(item) : `${/^\w+$/.test(key) ? key : literal(key)}: ${literal(item)}`,
  );
  const line = items.join(', ');
  const fits = line.length <= LINE && !line.includes('\n');
  const body = fits ? line : `\n${indent(items.join(',\n'))},\n`;
  return isList ? `[${body}]` : fits ? `{ ${body} }` : `{${body}}`;
}

/** A whole module that shows the game as the controls and the toolbar have it. */
export function snippet(
  component: string,
  { args, argTypes, globals }: Pick<StoryContext, 'args' | 'argTypes' | 'globals'>,
): string {
  const imports = [`import { ${component} } from 'react-pocket-arcade';`];

  function attribute(name: string, value: unknown): string {
    for (const [entry, exported] of Object.entries(NAMED)) {
      const key = Object.keys(exported).find((key) => exported[key] === value);
      if (!key) continue;
      imports.push(`import { ${key} } from 'react-pocket-arcade/${entry}';`);
      return `${name}={${key}}`;
    }
    if (value === true) return name;
    if (typeof value === 'string' && !/["&\n]/.test(value)) return `${name}="${value}"`;
    return `${name}={${literal(value)}}`;
  }

  const theme = args.theme ?? themes[globals.theme];
  const labels = args.labels ?? locales[globals.locale];
  const attributes = Object.entries({ ...args, theme, labels })
    .map(([name, value]) => [name, argTypes[name]?.mapping?.[String(value)] ?? value] as const)
    .filter(([, value]) => value !== undefined && value !== '' && typeof value !== 'function')
    .map(([name, value]) => attribute(name, value));
  const line = `<${[component, ...attributes].join(' ')} />`;
  const element =
    line.length <= LINE && !line.includes('\n')
      ? line
      : `(\n${indent(`<${component}\n${indent(attributes.join('\n'))}\n/>`)}\n)`;
  return `${imports.join('\n')}\n\nexport function Game() {\n${indent(`return ${element};`)}\n}`;
}
