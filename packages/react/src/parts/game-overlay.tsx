import type { GameTypes } from '@arcade/engine/rules';
import type { GameHandle, GameState } from '@arcade/runtime/state';
import { useContext, type HTMLAttributes, type ReactElement, type ReactNode } from 'react';
import { GameContext, useSession } from '../context';
import { useSessionState } from '../use-game-state';
import { partProps } from './part';
import { Screen } from './screens';

/** What `renderOverlay` is given. */
export interface OverlayContext<T extends GameTypes = GameTypes> extends GameState<T> {
  actions: GameHandle<T>;
  /** The built-in screen for this status. */
  defaultOverlay: ReactNode;
}

/** The props of `GameOverlay`. Any other attribute goes to its element. */
export interface GameOverlayProps<T extends GameTypes> extends HTMLAttributes<HTMLDivElement> {
  /** Replaces or extends the screens. It is called in every status but `playing` and `error`. */
  renderOverlay?: (context: OverlayContext<T>) => ReactNode;
}

/** The ready, paused and result screens, over the field. */
export function GameOverlay<T extends GameTypes = GameTypes>({
  renderOverlay,
  ...props
}: GameOverlayProps<T>): ReactElement | null {
  const actions = useContext(GameContext);
  const state = useSessionState(useSession(), (all) => all.shown.status !== 'playing' && all);
  if (!state) return null;

  const defaultOverlay = <Screen state={state} />;
  const context = { ...state.shown, actions, defaultOverlay } as OverlayContext<T>;
  return (
    <div dir={state.settings.labels.direction} {...partProps('overlay', props)}>
      {renderOverlay && !state.error ? renderOverlay(context) : defaultOverlay}
    </div>
  );
}
