'use client';

import { useState, type ReactElement } from 'react';
import { Tetris } from 'react-pocket-arcade/tetris';
import { options, type Ticket } from '@/lib/challenge';
import { post } from '@/lib/post';
import { ScoreForm } from './score-form';

export function DailyGame(): ReactElement {
  const [ticket, setTicket] = useState<Ticket>();
  // Kept here, so that it is still filled in after the next run.
  const [name, setName] = useState('');

  async function fetchSeed(): Promise<string> {
    const issued = await post<Ticket>('/api/tickets');
    setTicket(issued);
    return issued.seed;
  }

  return (
    <Tetris
      {...options}
      className="above-fold"
      seed={fetchSeed}
      renderOverlay={({ result, defaultOverlay }) =>
        result?.replay && ticket ? (
          <div className="game-over">
            {defaultOverlay}
            <ScoreForm ticket={ticket.id} replay={result.replay} name={name} onName={setName} />
          </div>
        ) : (
          defaultOverlay
        )
      }
    />
  );
}
