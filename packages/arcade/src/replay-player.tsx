'use client';

import type { GameTypes } from '@arcade/engine/rules';
import { ReplayView, type ReplayPlayerProps } from '@arcade/react/replay/replay-view';
import type { GameDefinition } from '@arcade/runtime/definition';
import type { ReactElement } from 'react';

export type { ReplayHandle } from '@arcade/react/replay/handle';
export type { ReplayPlayerProps };

async function loadBuiltIn(id: string): Promise<unknown> {
  if (id === 'tetris') return (await import('./tetris')).tetrisGame;
  if (id === 'snake') return (await import('./snake')).snakeGame;
  if (id === 'breakout') return (await import('./breakout')).breakoutGame;
  if (id === 'catch-ball') return (await import('./catch-ball')).catchBallGame;
  throw new Error('The replay is not of a built-in game. Pass its definition as the game prop.');
}

/** Shows a replay, with play, pause, speed and a seek bar. A bad replay shows its reason in the box. */
export function ReplayPlayer<T extends GameTypes = GameTypes>(
  props: ReplayPlayerProps<T>,
): ReactElement {
  const loadGame = loadBuiltIn as (id: string) => Promise<GameDefinition>;
  return <ReplayView {...(props as unknown as ReplayPlayerProps)} loadGame={loadGame} />;
}
