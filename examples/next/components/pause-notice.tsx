'use client';

import { useEffect, useState, type ReactElement } from 'react';
import { MAX_PAUSED_SECONDS } from '@/lib/challenge';

/** Held back from the player's pauses, for the countdown and for the run to reach the server. */
const SENDING_SECONDS = 10;

interface PauseNoticeProps {
  /** When the ticket was asked for, in milliseconds. */
  askedAt: number;
  playedSeconds: number;
}

/** Counts down what is left of the time that a run may spend paused. */
export function PauseNotice({ askedAt, playedSeconds }: PauseNoticeProps): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);

  const left = Math.floor(MAX_PAUSED_SECONDS + playedSeconds - (now - askedAt) / 1000);
  return (
    <p className="notice" role="timer">
      {left > SENDING_SECONDS
        ? `Resume within ${left - SENDING_SECONDS} s, or this run may not count.`
        : left > 0
          ? 'Resume now, or this run will not count.'
          : 'Paused for too long: this run will not count.'}
    </p>
  );
}
