import { useState, type ReactElement } from 'react';
import { Breakout, type BreakoutProps } from 'react-pocket-arcade';
import { Either } from './either';
import './page.css';

export function NotFound(props: BreakoutProps): ReactElement {
  const [isCleared, setIsCleared] = useState(false);
  return (
    <main className="page split">
      <div className="stack">
        <p className="eyebrow">Error 404</p>
        <h1>
          <Either when={isCleared} yes="Error cleared. Sort of." no="You have hit a wall." />
        </h1>
        <p className="lead">
          There is no page at this address. You can go back, or take it out on the bricks.
        </p>
        <div className="row">
          <a className="button" href="./">
            Back to the home page
          </a>
        </div>
      </div>
      <Breakout
        {...props}
        text="404"
        onGameOver={({ outcome }) => setIsCleared(outcome === 'won')}
      />
    </main>
  );
}
