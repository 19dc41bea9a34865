import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { Tetris, type TetrisProps } from 'react-pocket-arcade';
import type { Result } from 'react-pocket-arcade/headless';
import { CopyButton } from './copy-button';
import './page.css';

/** The date in UTC, so that the whole world changes game at the same moment. */
const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** One long timer would miss midnight on a device that slept. */
function everySecond(notify: () => void): () => void {
  const timer = setInterval(notify, 1000);
  return () => clearInterval(timer);
}

const count = (amount: number, thing: string): string =>
  `${amount.toLocaleString('en')} ${thing}${amount === 1 ? '' : 's'}`;

function Boast({ day, best }: { day: string; best: Result }): ReactElement {
  const text = `Daily drop, ${day}: ${count(best.score, 'point')}, ${count(best.stats.lines, 'line')}`;
  return (
    <div className="card">
      <p>{text}</p>
      <CopyButton text={text} label="Copy my best" />
    </div>
  );
}

export function Daily({
  now = Date.now,
  ...props
}: TetrisProps & { now?: () => number }): ReactElement {
  const readToday = (): string => dayAt(now());
  const today = useSyncExternalStore(everySecond, readToday, readToday);
  // A run, and then its result, keep their day past midnight. The next run has the new deal.
  const [played, setPlayed] = useState<{ day: string; isTurnover: boolean }>();
  const day = played?.day ?? today;

  return (
    <main className="page split">
      <div className="stack">
        <p className="eyebrow">Daily drop · {day}</p>
        <h1>Everyone gets the same pieces today.</h1>
        <p className="lead">
          Two minutes, as many tries as you like, and a new deal at midnight UTC.
        </p>
      </div>
      <Tetris
        {...props}
        key={day}
        preset="ultra"
        seed={`daily-${day}`}
        storageKey={`daily-${day}`}
        autoStart={played?.isTurnover}
        autoFocus={played?.isTurnover}
        onStart={() => setPlayed({ day: readToday(), isTurnover: day !== readToday() })}
        onStatusChange={(status) => {
          // A saved run goes on with no new start.
          if (status === 'countdown') setPlayed({ day, isTurnover: false });
        }}
        renderOverlay={({ status, best, defaultOverlay }) =>
          status === 'over' && best ? (
            <div className="over-field">
              {defaultOverlay}
              <Boast day={day} best={best} />
            </div>
          ) : (
            defaultOverlay
          )
        }
      />
    </main>
  );
}
