import { connection } from 'next/server';
import type { ReactElement } from 'react';
import { DailyGame } from '@/components/daily-game';
import { Leaderboard } from '@/components/leaderboard';
import { options } from '@/lib/challenge';
import { today } from '@/lib/tickets';

export default async function DailyPage(): Promise<ReactElement> {
  // The board is read for each request, not once in the build.
  await connection();
  return (
    <>
      <h1>Daily challenge</h1>
      <p>The same pieces for all, and {options.lineGoal} lines.</p>
      <div className="columns">
        <DailyGame />
        <Leaderboard day={today()} />
      </div>
    </>
  );
}
