import type { GameTypes } from '@arcade/engine/rules';
import { sessionOf } from '@arcade/runtime/handle';
import type { Session } from '@arcade/runtime/session';
import type { GameHandle } from '@arcade/runtime/state';
import { createContext, useContext } from 'react';

export const GameContext = /* @__PURE__ */ createContext<GameHandle | null>(null);

/** The game of the nearest `GameRoot`. */
export function useSession(): Session<GameTypes> {
  return sessionOf(useContext(GameContext));
}
