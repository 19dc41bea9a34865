'use client';

export { CatchBall, type CatchBallProps } from '@arcade/catch-ball/component';
export { catchBallGame } from '@arcade/catch-ball/game';
