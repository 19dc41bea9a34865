import type { GameTypes } from '@arcade/engine/rules';
import { sessionOf } from '@arcade/runtime/handle';
import type { Session } from '@arcade/runtime/session';
import type { GameHandle } from '@arcade/runtime/state';
import { createContext, useContext } from 'react';

export const GameContext = /* @__PURE__ */ createContext<GameHandle | null>(null);

/** The handle of the nearest `GameRoot`'s game. */
export function useHandle(): GameHandle {
  return useContext(GameContext)!;
}

/** The session of the nearest `GameRoot`'s game. */
export function useSession(): Session<GameTypes> {
  return sessionOf(useContext(GameContext));
}
