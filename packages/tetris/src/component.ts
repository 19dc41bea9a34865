import { createGameComponent, type GameProps } from '@arcade/react/game-component';
import { tetrisGame } from './game';
import type { TetrisTypes } from './rules/types';

/** The props of `Tetris`: those of every game, a preset, and the game's own options. */
export type TetrisProps = GameProps<TetrisTypes>;

/** A falling-blocks game. It plays `marathon` unless `preset` is `sprint`, `ultra` or `classic`. */
export const Tetris = /* @__PURE__ */ createGameComponent(tetrisGame, 'Tetris');
