'use client';

import { useEffect } from 'react';
import { sendUnsent, useMyRuns } from '@/lib/my-runs';

const RETRY_MS = 3000;

/** Keeps sending what the server does not have yet, on whichever page the player is. */
export function RunSender(): null {
  useEffect(() => {
    // Otherwise this tab's next write would drop the runs of another tab.
    const readOtherTabs = (): void => void useMyRuns.persist.rehydrate();
    addEventListener('storage', readOtherTabs);
    addEventListener('online', sendUnsent);
    const timer = setInterval(sendUnsent, RETRY_MS);
    sendUnsent();
    return () => {
      removeEventListener('storage', readOtherTabs);
      removeEventListener('online', sendUnsent);
      clearInterval(timer);
    };
  }, []);
  return null;
}
