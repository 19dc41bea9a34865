'use client';

export { Snake, type SnakeProps } from '@arcade/snake/component';
export { snakeGame } from '@arcade/snake/game';
export type { SnakeEvent, SnakeTypes } from '@arcade/snake/headless';
export type { GameHandle, GameResult, GameState } from '@arcade/runtime/state';
