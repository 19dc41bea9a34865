import type { GameTypes } from '@arcade/engine/rules';
import type { StoreState } from '@arcade/runtime/store';
import type { ReactElement } from 'react';
import { useSession } from '../context';
import { useSessionState } from '../use-game-state';
import { Button, ICONS } from './button';

export function showsButtons({ stage, settings, touch }: StoreState<GameTypes>): boolean {
  const { touchControls = 'auto' } = settings;
  return !!stage.buttons?.length && (touchControls === 'auto' ? touch : touchControls);
}

/** The on-screen buttons. The pointer code releases each with its finger, wherever that ends up. */
export function TouchPad(): ReactElement | null {
  const session = useSession();
  const [isShown, buttons, labels] = useSessionState(
    session,
    (state) => [showsButtons(state), state.stage.buttons, state.settings.labels] as const,
  );
  if (!isShown) return null;

  return (
    <div className="rpa-pad" data-part="touch-controls">
      {['left', 'right'].map((side) => (
        <div key={side} className="rpa-side">
          {buttons!
            .filter((button) => button.side === side)
            .map(({ action, icon = ICONS[action] }) => (
              <Button
                key={action}
                part="touch-button"
                data-action={action}
                className="rpa-key"
                label={labels[action] ?? action}
                icon={icon}
                tabIndex={-1}
                onPointerDown={(event) => session.held.set(event.pointerId, action)}
                onContextMenu={(event) => event.preventDefault()}
                // A screen reader or a switch sends a click with no pointer.
                onPress={(byPointer) => byPointer || session.held.tap(action)}
              />
            ))}
        </div>
      ))}
    </div>
  );
}
