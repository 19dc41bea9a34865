import type { ReactElement } from 'react';
import { Breakout, CatchBall, Snake, Tetris } from 'react-pocket-arcade';
import './four-games.css';
import type { Dress } from './props';

/** The four games, each playing itself until someone takes over. */
export function FourGames(props: Dress): ReactElement {
  return (
    <div className="four-games">
      <Tetris demo {...props} />
      <Snake demo {...props} />
      <Breakout demo {...props} />
      <CatchBall demo {...props} />
    </div>
  );
}
