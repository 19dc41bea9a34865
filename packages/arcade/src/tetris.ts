'use client';

export { Tetris, type TetrisProps } from '@arcade/tetris/component';
export { tetrisGame } from '@arcade/tetris/game';
export type { TetrisEvent, TetrisPiece, TetrisTypes } from '@arcade/tetris/headless';
export type { GameHandle, GameResult, GameState } from '@arcade/runtime/state';
