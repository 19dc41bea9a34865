import { Breakout, CatchBall, Snake, Tetris } from 'react-pocket-arcade';

export const games = { tetris: Tetris, snake: Snake, breakout: Breakout, 'catch-ball': CatchBall };
