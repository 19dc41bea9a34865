import type { GameTypes } from '@arcade/engine/rules';
import { applyColors } from '@arcade/runtime/canvas/colors';
import { focusGame, sessionOf } from '@arcade/runtime/handle';
import { attachDevices } from '@arcade/runtime/input/devices';
import type { GameHandle } from '@arcade/runtime/state';
import {
  forwardRef,
  useId,
  useImperativeHandle,
  useRef,
  useSyncExternalStore,
  type HTMLAttributes,
  type ReactElement,
  type Ref,
} from 'react';
import { GameContext } from '../context';
import { fitFrame, RESERVED_HEIGHT, spacerWidth } from '../layout';
import { adoptStyles } from '../adopt-styles';
import { useBrowserEffect } from '../use-browser-effect';
import { useSessionState } from '../use-game-state';
import { Announcer } from './announcer';
import { showsButtons } from './touch-pad';

/** The props of `GameRoot`. Any other attribute goes to its element. */
export interface GameRootProps<T extends GameTypes> extends HTMLAttributes<HTMLDivElement> {
  game: GameHandle<T>;
  /** `card` fits the parts into the usual card. `free` leaves their layout to you. Default: `card`. */
  layout?: 'card' | 'free';
  ref?: Ref<HTMLDivElement>;
}

/** The width that the game asks for where its parent shrinks to fit it. */
const NATURAL_WIDTH = 560;

const subscribeToNothing = () => (): void => {};

function Root(
  {
    game,
    layout = 'card',
    className,
    children,
    ...attributes
  }: Omit<GameRootProps<GameTypes>, 'ref'>,
  ref: Ref<HTMLDivElement>,
): ReactElement {
  const session = sessionOf(game);
  const { status, stage, settings, hasButtons } = useSessionState(session, (state) => ({
    status: state.shown.status,
    stage: state.stage,
    settings: state.settings,
    hasButtons: showsButtons(state),
  }));
  const { labels, theme } = settings;
  const ratio = stage.width / stage.height;
  const isCard = layout === 'card';
  const rootRef = useRef<HTMLDivElement>(null);
  const frameRef = useRef<HTMLDivElement>(null);
  const helpId = useId();
  // The server's HTML has no styles yet, so it shows nothing but keeps the room.
  const isHydrated = useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );

  useImperativeHandle(ref, () => rootRef.current!, []);
  useBrowserEffect(() => {
    adoptStyles(rootRef.current!);
    return attachDevices(session, rootRef.current!);
  }, [session]);
  useBrowserEffect(() => applyColors(frameRef.current!, theme), [theme, isCard]);
  useBrowserEffect(() => {
    frameRef.current!.style.setProperty('--_ratio', String(ratio));
    return isCard ? fitFrame(rootRef.current!, frameRef.current!, ratio, hasButtons) : undefined;
  }, [isCard, ratio, hasButtons]);
  useBrowserEffect(() => {
    if (session.details.settings.autoFocus) focusGame(session);
  }, [session]);

  return (
    <div
      role="application"
      tabIndex={0}
      aria-label={labels[stage.title]}
      aria-describedby={helpId}
      lang={labels.locale}
      {...attributes}
      ref={rootRef}
      className={className ? `rpa ${className}` : 'rpa'}
      data-part="root"
      data-game={session.definition.rules.id}
      data-state={status}
    >
      {isCard && (
        // Sized by attributes, since a strict CSP blocks style attributes in the server's HTML.
        <div className="rpa-spacers" aria-hidden>
          <svg
            className="rpa-spacer"
            display="block"
            viewBox={`0 0 ${stage.width} ${stage.height}`}
            width={spacerWidth(ratio)}
          />
          <svg
            className="rpa-spacer"
            display="block"
            viewBox={`0 0 ${NATURAL_WIDTH} ${RESERVED_HEIGHT}`}
            width="100%"
            height={RESERVED_HEIGHT}
          />
        </div>
      )}
      <GameContext.Provider value={game}>
        <div
          ref={frameRef}
          key={layout}
          className={isCard ? 'rpa-frame rpa-card' : 'rpa-frame'}
          data-part="frame"
          hidden={!isHydrated}
        >
          {children}
          <Announcer />
        </div>
      </GameContext.Provider>
      <span id={helpId} hidden>
        {labels[stage.help]}
      </span>
    </div>
  );
}

/** Holds a game's parts. It takes the focus and the keys, and carries the theme. */
export const GameRoot = /* @__PURE__ */ forwardRef(Root) as <T extends GameTypes>(
  props: GameRootProps<T>,
) => ReactElement;
