import type { GameTypes } from '@arcade/engine/rules';
import type { StoreState } from '@arcade/runtime/store';
import type { ReactElement } from 'react';
import { useSession } from '../context';
import { formatNumber } from '../format';
import { useSessionState } from '../use-game-state';

function announcement({
  shown: { status, result },
  settings: { labels },
}: StoreState<GameTypes>): string {
  if (status === 'over' && result)
    return `${labels[result.outcome]} ${labels.score}: ${formatNumber(labels.locale, result.score)}`;
  // Only the statuses that are worth saying have a label.
  return labels[status] ?? '';
}

/** Tells a screen reader of each change of status, and of the result. It never reads out a running score. */
export function Announcer(): ReactElement {
  return (
    <div className="rpa-hidden" role="status" aria-live="polite" data-part="announcer">
      {useSessionState(useSession(), announcement)}
    </div>
  );
}
