import type { GameTypes } from '@arcade/engine/rules';
import type { State } from '../store/state';

const COMMON_KEYS = { pause: ['KeyP', 'Escape'], start: ['Enter', 'Space', 'NumpadEnter'] };

/** The values of `KeyboardEvent.code`, less Tab and the keys of chords, which a game never takes. */
const USABLE_CODE =
  /^(Key[A-Z]|Digit\d|F[12]?\d|Arrow(Up|Down|Left|Right)|Numpad(\d|Add|Subtract|Multiply|Divide|Decimal|Comma|Equal|Enter)|(Shift|Bracket)(Left|Right)|Page(Up|Down)|Back(space|slash|quote)|Intl(Backslash|Ro|Yen)|(Caps|Num|Scroll)Lock|(Media|Browser|AudioVolume)[A-Z]\w+|Space|Enter|Escape|Home|End|Insert|Delete|Pause|ContextMenu|Minus|Equal|Comma|Period|Slash|Semicolon|Quote)$/;

/** Codes by `keyCode`, for TV remotes and on-screen keyboards whose events name no key. */
const BY_KEY_CODE: Record<number, string> = {
  13: 'Enter',
  27: 'Escape',
  32: 'Space',
  37: 'ArrowLeft',
  38: 'ArrowUp',
  39: 'ArrowRight',
  40: 'ArrowDown',
};

/** The codes of each action, then of `pause` and `start`. */
export type BoundKeys = Record<string, readonly string[]>;

/** Returns the host's `keyMap`, or throws if a key in it could never act. */
export function checkKeyMap(keyMap: BoundKeys): BoundKeys {
  const uses: Record<string, string> = {};
  for (const [action, codes] of Object.entries(keyMap))
    for (const code of codes) {
      if (typeof code !== 'string' || !USABLE_CODE.test(code))
        throw new Error(
          `${action} has ${JSON.stringify(code)}, which is not a key code that a game can use, such as KeyA`,
        );
      // The keys that start a game are never in use at the same time as the rest.
      if (action !== 'start' && (uses[code] ??= action) !== action)
        throw new Error(`${code} is bound to both ${uses[code]} and ${action}`);
    }
  return keyMap;
}

/** A key that the host binds loses its default use. */
export function boundKeys<T extends GameTypes>({
  presentation: { keys },
  settings: { keyMap = {} },
}: Pick<State<T>, 'presentation' | 'settings'>): BoundKeys {
  const taken = Object.values({ ...keyMap, start: [] }).flat() as string[];
  const defaults = Object.entries({ ...keys, ...COMMON_KEYS, ...keys }).map(([action, codes]) => [
    action,
    codes.filter((code) => action === 'start' || !taken.includes(code)),
  ]);
  return { ...Object.fromEntries(defaults), ...keyMap };
}

/** What is printed on the key at a position: by the keyboard's layout if that is known, or as on a US one. */
export function keyCap(code: string, layout?: ReadonlyMap<string, string>): string {
  return layout?.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '');
}

/** The position of an event's key, worked out from its name where the device gives none. */
export function positionOf({ code, key = '', keyCode }: KeyboardEvent): string {
  if (code && code !== 'Unidentified') return code;
  if (/^[a-z\d]$/i.test(key)) return (key > '9' ? 'Key' : 'Digit') + key.toUpperCase();
  return BY_KEY_CODE[keyCode] ?? (key === ' ' ? 'Space' : key);
}

/** A game's keys, worked out once so that a press costs two look-ups. */
export interface KeyTable<T extends GameTypes> {
  actions: Map<string, T['action']>;
  pause: readonly string[];
  start: readonly string[];
  /**
   * The code for each letter that the hints show. Keys act by position, except that such a letter
   * always does what the hints say, wherever the visitor's layout puts it.
   */
  hinted: Map<string, string>;
}

export function keyTableOf<T extends GameTypes>(state: State<T>): KeyTable<T> {
  const keys = boundKeys(state);
  const actions = new Map<string, T['action']>();
  const hinted = new Map<string, string>();
  for (const action of state.runs[0].live.rules.actions)
    for (const code of keys[action] ?? []) if (!actions.has(code)) actions.set(code, action);
  for (const [code] of Object.values(keys))
    if (code?.startsWith('Key')) hinted.set(keyCap(code, state.environment.keyLayout), code);
  return { actions, hinted, pause: keys.pause, start: keys.start };
}
