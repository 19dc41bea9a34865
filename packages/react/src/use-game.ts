import type { GameTypes } from '@arcade/engine/rules';
import type { GameDefinition } from '@arcade/runtime/definition';
import { createHandle, sessionOf } from '@arcade/runtime/handle';
import type { GameOptions } from '@arcade/runtime/props';
import { Session } from '@arcade/runtime/session';
import type { GameHandle } from '@arcade/runtime/state';
import { mountSession } from '@arcade/runtime/subscribers/mount';
import { useImperativeHandle, useState, type Ref } from 'react';
import { useBrowserEffect } from './use-browser-effect';

/** `useGame`, with a ref that is set before any of the host's callbacks can want it. */
export function useGameWithRef<T extends GameTypes>(
  definition: GameDefinition<T>,
  options: GameOptions<T>,
  ref?: Ref<GameHandle<T>>,
): GameHandle<T> {
  const create = (): GameHandle<T> => createHandle(new Session(definition, options));
  const [game, setGame] = useState(create);
  const session = sessionOf(game);
  if (session.state.rules.definition.rules.id !== definition.rules.id) setGame(create());

  useImperativeHandle(ref, () => game, [game]);
  useBrowserEffect(() => session.setProps(definition, options));
  useBrowserEffect(() => mountSession(session), [session]);
  return game;
}

/**
 * Makes a game with a store of its own, and returns its handle, which keeps its identity. The
 * component that calls it does not render again as the game goes on: use `useGameState` for that.
 */
export function useGame<T extends GameTypes>(
  definition: GameDefinition<T>,
  options: GameOptions<NoInfer<T>> = {} as GameOptions<T>,
): GameHandle<T> {
  return useGameWithRef(definition, options);
}
