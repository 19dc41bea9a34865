import type { GameTypes } from '@arcade/engine/rules';
import { sessionOf } from '@arcade/runtime/handle';
import { attachDevices } from '@arcade/runtime/input/devices';
import { focusGame } from '@arcade/runtime/input/focus';
import type { GameHandle } from '@arcade/runtime/state';
import { statusOf } from '@arcade/runtime/store/selectors';
import {
  forwardRef,
  useId,
  useImperativeHandle,
  useRef,
  type HTMLAttributes,
  type ReactElement,
  type Ref,
} from 'react';
import { useBrowserEffect } from '../use-browser-effect';
import { useSessionState } from '../use-game-state';
import { Announcer } from './announcer';
import { shareHandlers } from './host-handlers';
import { Shell } from './shell';
import { showsButtons } from './touch-pad';

/** The props of `GameRoot`. Any other attribute goes to its element. */
export interface GameRootProps<T extends GameTypes> extends HTMLAttributes<HTMLDivElement> {
  game: GameHandle<T>;
  /** `card` fits the parts into the usual card. `free` leaves their layout to you. Default: `card`. */
  layout?: 'card' | 'free';
  ref?: Ref<HTMLDivElement>;
}

function Root(
  { game, layout = 'card', children, ...attributes }: Omit<GameRootProps<GameTypes>, 'ref'>,
  ref: Ref<HTMLDivElement>,
): ReactElement {
  const session = sessionOf(game);
  const [status, { title, help }, labels, hasButtons] = useSessionState(
    session,
    (state) =>
      [statusOf(state), state.presentation, state.settings.labels, showsButtons(state)] as const,
  );
  const rootRef = useRef<HTMLDivElement>(null);
  const isFirstMount = useRef(true);
  const helpId = useId();

  useImperativeHandle(ref, () => rootRef.current!, []);
  useBrowserEffect(() => shareHandlers(rootRef.current, attributes));
  useBrowserEffect(() => attachDevices(session, rootRef.current!), [session]);
  useBrowserEffect(() => {
    // Effects run again when an Activity is shown again, which is no reason to take the focus.
    if (isFirstMount.current && session.state.settings.autoFocus) {
      // A dialog that opens later gives the focus to the element that has this attribute.
      rootRef.current!.autofocus = true;
      focusGame(session);
    }
    isFirstMount.current = false;
  }, [session]);

  return (
    <Shell
      role="application"
      tabIndex={0}
      aria-label={labels[title]}
      aria-describedby={helpId}
      {...attributes}
      data-state={status}
      game={game}
      rootRef={rootRef}
      extras={layout === 'free' ? null : hasButtons ? 'buttons' : 'none'}
    >
      {children}
      <Announcer />
      <span id={helpId} hidden>
        {labels[help]}
      </span>
    </Shell>
  );
}

/** Holds a game's parts. It takes the focus and the keys, and carries the theme. */
export const GameRoot = /* @__PURE__ */ forwardRef(Root) as <T extends GameTypes>(
  props: GameRootProps<T>,
) => ReactElement;
