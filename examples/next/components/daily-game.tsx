'use client';

import { useState, type ReactElement } from 'react';
import { Tetris } from 'react-pocket-arcade/tetris';
import { options, type Ticket } from '@/lib/challenge';
import { ScoreForm } from './score-form';

export function DailyGame(): ReactElement {
  const [ticket, setTicket] = useState<Ticket>();
  // Kept here, so that it is still filled in after the next run.
  const [name, setName] = useState('');

  async function fetchSeed(): Promise<string> {
    const response = await fetch('/api/tickets', { method: 'POST' });
    if (!response.ok) throw new Error('The server gave no ticket. Try again.');
    const issued: Ticket = await response.json();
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
