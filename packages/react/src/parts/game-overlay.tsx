import type { GameTypes } from '@arcade/engine/rules';
import type { GameHandle, GameState } from '@arcade/runtime/state';
import { errorOf } from '@arcade/runtime/store/selectors';
import type { HTMLAttributes, ReactElement, ReactNode } from 'react';
import { useHandle, useSession } from '../context';
import { useSessionState } from '../use-game-state';
import { partProps } from './part';
import { Screen } from './screens';

/** What `renderOverlay` is given. */
export interface OverlayContext<T extends GameTypes = GameTypes> extends GameState<T> {
  actions: GameHandle<T>;
  /** The built-in screen for this status. */
  defaultOverlay: ReactNode;
}

/** What `renderError` is given. `actions.restart()` tries again. */
export interface ErrorContext<T extends GameTypes = GameTypes> extends OverlayContext<T> {
  /** What the `seed` function or the game threw, or what is wrong with a prop. */
  error: Error;
}

/** The props of `GameOverlay`. Any other attribute goes to its element, and children show with each screen. */
export interface GameOverlayProps<T extends GameTypes> extends HTMLAttributes<HTMLDivElement> {
  /** Replaces or extends the screens. It is called in every status but `playing` and `error`. */
  renderOverlay?: (context: OverlayContext<T>) => ReactNode;
  /** Replaces or extends the error screen, which by default tells the visitor nothing of the cause. */
  renderError?: (context: ErrorContext<T>) => ReactNode;
}

/** The ready, paused and result screens, over the field. */
export function GameOverlay<T extends GameTypes = GameTypes>({
  renderOverlay,
  renderError,
  ...props
}: GameOverlayProps<T>): ReactElement | null {
  const actions = useHandle();
  const session = useSession();
  const state = useSessionState(session, (all) => all.phase.is !== 'playing' && all);
  if (!state) return null;

  const error = errorOf(state);
  const defaultOverlay = <Screen state={state} />;
  const context = { ...session.selectGameState(state), actions, defaultOverlay };
  const render = error ? renderError : renderOverlay;
  return (
    <div dir={state.settings.labels.direction} {...partProps('overlay', props)}>
      {/* A renderer that is no function is reported with the other bad props. */}
      {typeof render === 'function'
        ? render((error ? { ...context, error } : context) as ErrorContext<T>)
        : defaultOverlay}
      {props.children}
    </div>
  );
}
