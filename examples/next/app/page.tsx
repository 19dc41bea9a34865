import { connection } from 'next/server';
import type { ReactElement } from 'react';
import { DailyGame } from '@/components/daily-game';
import { LiveLeaderboard } from '@/components/live-leaderboard';
import { options } from '@/lib/challenge';
import { today } from '@/lib/days';
import { readBoard } from '@/lib/scores';

export default async function DailyPage(): Promise<ReactElement> {
  // The board is read for each request, not once in the build.
  await connection();
  return (
    <>
      <h1>Daily challenge</h1>
      <p>The same pieces for all, and {options.lineGoal} lines.</p>
      <DailyGame>
        <LiveLeaderboard rendered={await readBoard(today())} />
      </DailyGame>
    </>
  );
}
