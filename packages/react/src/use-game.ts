import type { GameTypes } from '@arcade/engine/rules';
import { createSession } from '@arcade/runtime/create-session';
import type { GameDefinition } from '@arcade/runtime/definition';
import { createHandle, sessionOf } from '@arcade/runtime/handle';
import { mountSession } from '@arcade/runtime/mount';
import type { GameOptions } from '@arcade/runtime/props';
import type { GameHandle } from '@arcade/runtime/state';
import { useState } from 'react';
import { useBrowserEffect } from './use-browser-effect';

/**
 * Makes a game with a store of its own, and returns its handle, which keeps its identity. The
 * component that calls it does not render again as the game goes on: use `useGameState` for that.
 */
export function useGame<T extends GameTypes>(
  definition: GameDefinition<T>,
  options: GameOptions<NoInfer<T>> = {} as GameOptions<T>,
): GameHandle<T> {
  const create = (): GameHandle<T> => createHandle(createSession(definition, options));
  const [game, setGame] = useState(create);
  const session = sessionOf(game);
  if (session.definition.rules.id !== definition.rules.id) setGame(create());

  useBrowserEffect(() => session.configure(options));
  useBrowserEffect(() => mountSession(session), [session]);
  return game;
}
