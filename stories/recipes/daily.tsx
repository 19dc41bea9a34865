import { useState, type ReactElement } from 'react';
import { Tetris, type GameResult, type TetrisProps } from 'react-pocket-arcade';
import { CopyButton } from './copy-button';
import './page.css';

/** The date in UTC, so that the whole world changes game at the same moment. */
const today = (): string => new Date().toISOString().slice(0, 10);

export function Daily({ day: given, ...props }: TetrisProps & { day?: string }): ReactElement {
  const [day] = useState(given ?? today);
  const [result, setResult] = useState<GameResult>();
  const boast = result && `Daily drop, ${day}: ${result.score} points, ${result.stats.lines} lines`;
  return (
    <main className="page split">
      <div className="stack">
        <p className="eyebrow">Daily drop · {day}</p>
        <h1>Everyone gets the same pieces today.</h1>
        <p className="lead">
          Two minutes, as many tries as you like, and a new deal at midnight UTC.
        </p>
        {boast && (
          <div className="card">
            <p>{boast}</p>
            <CopyButton text={boast} label="Copy my result" />
          </div>
        )}
      </div>
      <Tetris
        {...props}
        preset="ultra"
        seed={`daily-${day}`}
        storageKey={`daily-${day}`}
        onGameOver={setResult}
      />
    </main>
  );
}
