import { createGameComponent, type GameProps } from '@arcade/react/game-component';
import { catchBallGame } from './game';
import type { CatchBallTypes } from './rules/types';

/** The props of `CatchBall`: its options, and those that every game has. */
export type CatchBallProps = GameProps<CatchBallTypes>;

/** A complete game of catching balls. It needs no props. */
export const CatchBall = /* @__PURE__ */ createGameComponent(catchBallGame, 'CatchBall');
