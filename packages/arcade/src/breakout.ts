'use client';

export { Breakout, type BreakoutProps } from '@arcade/breakout/component';
export { breakoutGame } from '@arcade/breakout/game';
