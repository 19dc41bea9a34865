import { isCallback } from '@arcade/runtime/props/settings';
import type { HTMLAttributes, Ref } from 'react';

/** The attributes of any element that make sense on a game's root. A misspelt option must still be an error. */
const ATTRIBUTES = [
  'id',
  'className',
  'style',
  'title',
  'role',
  'lang',
  'dir',
  'hidden',
  'inert',
  'tabIndex',
  'accessKey',
  'draggable',
  'translate',
  'slot',
  'part',
  'popover',
  'nonce',
  'itemProp',
  'itemScope',
  'itemType',
  'suppressHydrationWarning',
] as const;

/** No DOM event begins as the game's own callbacks do, so a misspelt one of those is an error too. */
const PREFIXED = /^(aria-|data-|on(?!Game|Score|Status|Mute)[A-Z])/;

type Native = HTMLAttributes<HTMLDivElement>;
type NativeName = (typeof ATTRIBUTES)[number] | `aria-${string}` | `on${string}`;

/** What goes to a game's root element. `data-*` attributes do too. */
export interface RootProps extends Pick<Native, Exclude<keyof Native & NativeName, 'onError'>> {
  /** Receives the root element. */
  ref?: Ref<HTMLDivElement>;
  /** The root element's id. */
  id?: string;
  /** Added to the root element's classes. It can size and place the game. */
  className?: string;
  /** The root element's inline style. */
  style?: Native['style'];
}

/** Parts the props for the root element from the rest, which never reach the DOM. A game's own options win. */
export function splitRootProps(
  props: object,
  options: object = {},
): [root: object, rest: Record<string, unknown>] {
  const root: Record<string, unknown> = {};
  const rest: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(props)) {
    const isNative = PREFIXED.test(name) ? !isCallback(name) : ATTRIBUTES.includes(name as never);
    if (value !== undefined) (isNative && !(name in options) ? root : rest)[name] = value;
  }
  return [root, rest];
}
