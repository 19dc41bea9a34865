'use client';

import { useState, type ReactElement, type ReactNode } from 'react';
import { Tetris } from 'react-pocket-arcade/tetris';
import { options } from '@/lib/challenge';
import { addRun, useMyRuns } from '@/lib/my-runs';
import { post } from '@/lib/post';
import { PauseNotice } from './pause-notice';
import { ScoreForm } from './score-form';

/** The game, with its children and the player's last run beside it. */
export function DailyGame({ children }: { children: ReactNode }): ReactElement {
  const [{ ticket, askedAt }, setIssued] = useState({ ticket: '', askedAt: 0 });
  const runs = useMyRuns((state) => state.runs);
  const [isOver, setIsOver] = useState(false);
  const thisRun = runs.find((run) => run.ticket === ticket);
  const lastRun = runs.at(-1);

  async function fetchSeed(): Promise<string> {
    const askedAt = Date.now();
    const answer = await post<{ ok: true; ticket: string; seed: string }>('/api/tickets');
    if (!answer.ok) throw new Error(answer.reason);
    setIssued({ ticket: answer.ticket, askedAt });
    return answer.seed;
  }

  return (
    <div className="columns">
      <Tetris
        {...options}
        className="above-fold"
        seed={fetchSeed}
        onStatusChange={(status) => setIsOver(status === 'over')}
        onGameOver={({ replay, score }) => addRun({ ticket, replay, score })}
        renderOverlay={({ status, hud, defaultOverlay }) =>
          status === 'paused' || status === 'over' ? (
            <div className="over-field">
              {defaultOverlay}
              {status === 'paused' && <PauseNotice askedAt={askedAt} playedSeconds={hud.seconds} />}
              {thisRun && <ScoreForm run={thisRun} />}
            </div>
          ) : (
            defaultOverlay
          )
        }
        renderError={({ error, defaultOverlay }) => (
          <div className="over-field">
            {defaultOverlay}
            <p className="notice">{error.message}</p>
          </div>
        )}
      />
      <div className="beside-game">
        {lastRun && !isOver && (
          <section className="last-run">
            <h2>Your last score: {lastRun.score.toLocaleString('en')}</h2>
            <ScoreForm key={lastRun.ticket} run={lastRun} />
          </section>
        )}
        {children}
      </div>
    </div>
  );
}
