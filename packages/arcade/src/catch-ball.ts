'use client';

export { CatchBall, type CatchBallProps } from '@arcade/catch-ball/component';
export { catchBallGame } from '@arcade/catch-ball/game';
export type { CatchBallEvent, CatchBallTypes } from '@arcade/catch-ball/headless';
export type { GameHandle, GameResult, GameState } from '@arcade/runtime/state';
