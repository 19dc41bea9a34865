'use client';

export { Snake, type SnakeProps } from '@arcade/snake/component';
export { snakeGame } from '@arcade/snake/game';
