'use client';

import type { ReactElement } from 'react';
import type { Board } from '@/lib/challenge';
import { useMyRuns } from '@/lib/my-runs';
import { Leaderboard } from './leaderboard';

/**
 * Shows the board that came with the answer to a run, if that is the newer. `router.refresh()` would
 * do the same, but offline it replaces the site with the browser's error page.
 */
export function LiveLeaderboard({ rendered }: { rendered: Board }): ReactElement {
  const received = useMyRuns(({ board }) => board);
  const isNewer = received && received.day >= rendered.day && received.readAt > rendered.readAt;
  return <Leaderboard board={isNewer ? received : rendered} />;
}
