import type { GameTypes } from '@arcade/engine/rules';
import type { State } from '@arcade/runtime/store/state';
import type { ReactElement } from 'react';
import { useSession } from '../context';
import { useSessionState } from '../use-game-state';
import { Button, ICONS } from './button';

export function showsButtons({ presentation, settings, environment }: State<GameTypes>): boolean {
  const { touchControls = 'auto' } = settings;
  return (
    !!presentation.buttons?.length &&
    (touchControls === 'auto' ? !!environment.hasTouch : touchControls)
  );
}

/** The on-screen buttons. The pointer code presses each, and releases it with its finger, wherever that ends up. */
export function TouchPad(): ReactElement | null {
  const session = useSession();
  const [isShown, buttons, labels] = useSessionState(
    session,
    (state) => [showsButtons(state), state.presentation.buttons, state.settings.labels] as const,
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
                onContextMenu={(event) => event.preventDefault()}
                // A screen reader or a switch sends a click with no pointer.
                onPress={(clicks) => clicks || session.player.tap(action)}
              />
            ))}
        </div>
      ))}
    </div>
  );
}
