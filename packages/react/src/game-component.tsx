import type { GameTypes } from '@arcade/engine/rules';
import type { GameDefinition } from '@arcade/runtime/definition';
import type { GameOptions } from '@arcade/runtime/props';
import type { GameHandle } from '@arcade/runtime/state';
import {
  forwardRef,
  type AriaAttributes,
  type CSSProperties,
  type ReactElement,
  type Ref,
} from 'react';
import { GameCanvas } from './parts/game-canvas';
import { GameControls } from './parts/game-controls';
import { GameHud } from './parts/game-hud';
import { GameOverlay, type GameOverlayProps } from './parts/game-overlay';
import { GameRoot } from './parts/game-root';
import { useGameWithRef } from './use-game';

/** What goes to a game's root element. `data-*` attributes do too. */
export interface RootProps extends AriaAttributes {
  /** Receives the root element. */
  ref?: Ref<HTMLDivElement>;
  /** The root element's id. */
  id?: string;
  /** Added to the root element's classes. It can size and place the game. */
  className?: string;
  /** The root element's inline style. */
  style?: CSSProperties;
}

/** An undefined prop is one left out, under `exactOptionalPropertyTypes` too. */
type OrUndefined<Props> = { [Name in keyof Props]: Props[Name] | undefined };

/** The props of a game's component. */
export type GameProps<T extends GameTypes> = OrUndefined<
  GameOptions<T> &
    RootProps &
    Pick<GameOverlayProps<T>, 'renderOverlay'> & {
      /** Receives the game's controls. */
      actionsRef?: Ref<GameHandle<T>>;
    }
>;

/** A whole game in one element. */
export type GameComponent<T extends GameTypes> = (props: GameProps<T>) => ReactElement;

const ROOT_PROP = /^(id|className|style|aria-.+|data-.+)$/;

/** Parts the props for the root element from the rest, which never reach the DOM. */
export function splitRootProps(props: object): [root: object, rest: Record<string, unknown>] {
  const root: Record<string, unknown> = {};
  const rest: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(props))
    (ROOT_PROP.test(name) ? root : rest)[name] = value;
  return [root, rest];
}

// The same elements each time, so that React passes over these parts when a parent renders.
const hud = /* @__PURE__ */ <GameHud />;
const canvas = /* @__PURE__ */ <GameCanvas />;
const controls = /* @__PURE__ */ <GameControls />;

/** Makes the component for a game, with the usual card and every common prop. */
export function createGameComponent<T extends GameTypes>(
  definition: GameDefinition<T>,
  displayName: string,
): GameComponent<T> {
  function Game(props: object, ref: Ref<HTMLDivElement>): ReactElement {
    const { actionsRef, ...others } = props as GameOverlayProps<T> & {
      actionsRef?: Ref<GameHandle<T>>;
    };
    const { renderOverlay } = others;
    const [root, options] = splitRootProps(others);
    // Anything else is reported with the other bad props.
    const isRenderer = typeof renderOverlay === 'function';
    const game = useGameWithRef(definition, options as GameOptions<T>, actionsRef);
    return (
      <GameRoot {...root} game={game} ref={ref}>
        {hud}
        {canvas}
        <GameOverlay renderOverlay={isRenderer ? renderOverlay : undefined} />
        {controls}
      </GameRoot>
    );
  }
  return Object.assign(forwardRef(Game), { displayName }) as unknown as GameComponent<T>;
}
