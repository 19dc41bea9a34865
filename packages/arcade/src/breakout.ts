'use client';

export { Breakout, type BreakoutProps } from '@arcade/breakout/component';
export { breakoutGame } from '@arcade/breakout/game';
export type { BreakoutEvent, PowerUp, BreakoutTypes } from '@arcade/breakout/headless';
export type { GameHandle, GameResult, GameState } from '@arcade/runtime/state';
