import type { GameTypes } from '@arcade/engine/rules';
import { sessionOf } from '@arcade/runtime/handle';
import type { GameHandle } from '@arcade/runtime/state';
import {
  useRef,
  useSyncExternalStore,
  type HTMLAttributes,
  type ReactElement,
  type RefObject,
} from 'react';
import { GameContext } from '../context';
import { fitFrame, RESERVED_HEIGHT, spacerWidth, type Extras } from '../layout';
import { useBrowserEffect } from '../use-browser-effect';
import { useFrameStyles } from '../use-frame-styles';
import { useSessionState } from '../use-game-state';

interface ShellProps extends HTMLAttributes<HTMLDivElement> {
  game: GameHandle<GameTypes>;
  rootRef: RefObject<HTMLDivElement | null>;
  /** What the card must find room for. With null, there is no card. */
  extras: Extras | null;
}

/**
 * The width that the game asks for where its parent shrinks to fit it. No default field is wider,
 * since Chromium counts the field's spacer too if it was laid out before the parent's styles came.
 */
const NATURAL_WIDTH = 600;

const subscribeToNothing = () => (): void => {};

/** The box that a game or a replay takes on the page, and the themed card inside it. */
export function Shell({
  game,
  rootRef,
  extras,
  className,
  children,
  ...attributes
}: ShellProps): ReactElement {
  const session = sessionOf(game);
  const [field, { labels, theme }] = useSessionState(
    session,
    (state) => [state.presentation, state.settings] as const,
  );
  const ratio = field.width / field.height;
  const frameRef = useRef<HTMLDivElement>(null);
  // The server's HTML has no styles yet, so it shows nothing but keeps the room.
  const isHydrated = useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );

  useFrameStyles(frameRef, theme);
  useBrowserEffect(() => {
    frameRef.current!.style.setProperty('--_ratio', String(ratio));
    return extras ? fitFrame(frameRef.current!, ratio, extras) : undefined;
  }, [ratio, extras]);

  return (
    <div
      lang={labels.locale}
      {...attributes}
      ref={rootRef as RefObject<HTMLDivElement>}
      className={className ? `rpa ${className}` : 'rpa'}
      data-part="root"
      data-game={session.state.rules.definition.rules.id}
    >
      {extras && (
        // Sized by attributes, since a strict CSP blocks style attributes in the server's HTML.
        <div className="rpa-spacers" aria-hidden>
          <svg
            className="rpa-spacer"
            display="block"
            visibility="hidden"
            viewBox={`0 0 ${field.width} ${field.height}`}
            width={spacerWidth(ratio)}
          />
          <svg
            className="rpa-spacer"
            display="block"
            visibility="hidden"
            viewBox={`0 0 ${NATURAL_WIDTH} ${RESERVED_HEIGHT}`}
            width="100%"
            height={RESERVED_HEIGHT}
          />
        </div>
      )}
      <div
        ref={frameRef}
        className={extras ? 'rpa-frame rpa-card' : 'rpa-frame'}
        data-part="frame"
        hidden={!isHydrated}
      >
        <GameContext.Provider value={game}>{children}</GameContext.Provider>
      </div>
    </div>
  );
}
