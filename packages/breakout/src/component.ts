import { createGameComponent, type GameProps } from '@arcade/react/game-component';
import { breakoutGame } from './game';
import type { BreakoutTypes } from './rules/types';

/** The props of `Breakout`: its options, and those that every game has. */
export type BreakoutProps = GameProps<BreakoutTypes>;

/** A complete game of breaking bricks. It needs no props; try `text="404"`. */
export const Breakout = /* @__PURE__ */ createGameComponent(breakoutGame, 'Breakout');
