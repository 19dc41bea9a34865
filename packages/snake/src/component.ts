import { createGameComponent, type GameProps } from '@arcade/react/game-component';
import { snakeGame } from './game';
import type { SnakeTypes } from './rules/types';

/** The props of `Snake`: its options, and those that every game has. */
export type SnakeProps = GameProps<SnakeTypes>;

/** A complete game of Snake. It needs no props. */
export const Snake = /* @__PURE__ */ createGameComponent(snakeGame, 'Snake');
