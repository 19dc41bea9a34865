import { boundKeys, keyCap } from '@arcade/runtime/input/key-map';
import type { ReactElement } from 'react';
import { useSession } from '../context';
import { useSessionState } from '../use-game-state';

const CAPS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

/** The first key that is really bound to each action, or on a touch screen, the gestures. */
export function KeyHints(): ReactElement {
  const [presentation, settings, { hasTouch, keyLayout }] = useSessionState(
    useSession(),
    (state) => [state.presentation, state.settings, state.environment] as const,
  );
  const { labels } = settings;
  if (hasTouch)
    return (
      <div className="rpa-note" data-part="hints">
        {labels[presentation.touchHelp]}
      </div>
    );

  const capOf = (code: string): string =>
    code === 'Space' ? labels.spaceKey : (CAPS[code] ?? keyCap(code, keyLayout));
  return (
    <div className="rpa-list" data-part="hints">
      {Object.entries(boundKeys({ presentation, settings })).map(
        ([action, [code]]) =>
          code &&
          action !== 'start' && (
            <span key={action} className="rpa-hint">
              <span className="rpa-cap">{capOf(code)}</span> {labels[action] ?? action}
            </span>
          ),
      )}
    </div>
  );
}
