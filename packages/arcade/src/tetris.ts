'use client';

export { Tetris, type TetrisProps } from '@arcade/tetris/component';
export { tetrisGame } from '@arcade/tetris/game';
