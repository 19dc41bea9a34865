import { Breakout, CatchBall, Snake, Tetris } from 'react-pocket-arcade';

export const GAMES = { tetris: Tetris, snake: Snake, breakout: Breakout, 'catch-ball': CatchBall };

/** Whether the page has this many canvases, each of which its game has sized and so painted. */
export const arePainted = (count) =>
  document.querySelectorAll('[data-part=canvas][width]').length === count;

export const statuses = () =>
  [...document.querySelectorAll('[data-game]')].map((root) => root.dataset.state);
