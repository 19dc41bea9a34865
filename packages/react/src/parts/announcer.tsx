import type { GameTypes } from '@arcade/engine/rules';
import { statusOf } from '@arcade/runtime/store/selectors';
import type { State } from '@arcade/runtime/store/state';
import type { ReactElement } from 'react';
import { useSession } from '../context';
import { formatResult, measureOf } from '../format';
import { useSessionState } from '../use-game-state';

function announcement(state: State<GameTypes>): string {
  const { phase, runs, settings, propError } = state;
  const { labels } = settings;
  // Only the statuses that are worth saying have a label.
  if (phase.is !== 'over' || propError) return labels[statusOf(state)] ?? '';
  const { result } = phase;
  const { isRace } = runs[0].rules;
  const value = formatResult(labels.locale, result, isRace);
  return `${labels[result.outcome]} ${labels[measureOf(result, isRace)]}: ${value}`;
}

/** Tells a screen reader of each change of status, and of the result. It never reads out a running score. */
export function Announcer(): ReactElement {
  return (
    <div className="rpa-hidden" role="status" aria-live="polite" data-part="announcer">
      {useSessionState(useSession(), announcement)}
    </div>
  );
}
