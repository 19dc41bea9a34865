import type { GameTypes } from '@arcade/engine/rules';
import { sessionOf } from '@arcade/runtime/handle';
import type { Session } from '@arcade/runtime/session';
import type { GameHandle, GameState } from '@arcade/runtime/state';
import type { State } from '@arcade/runtime/store/state';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';

export function useSessionState<T extends GameTypes, Selected>(
  session: Session<T>,
  select: (state: State<T>) => Selected,
): Selected {
  return useStore(session.store, useShallow(select));
}

/** Reads part of a game's state, and renders again only when that part changes. It compares one level deep. */
export function useGameState<T extends GameTypes, Selected = GameState<T>>(
  game: GameHandle<T>,
  select: (state: GameState<T>) => Selected = (state) => state as Selected,
): Selected {
  const session = sessionOf(game);
  return useSessionState(session, (state) => select(session.selectGameState(state)));
}
