import type { GameTypes } from '@arcade/engine/rules';
import type { GameDefinition } from '@arcade/runtime/definition';
import type { GameOptions } from '@arcade/runtime/props';
import type { GameHandle } from '@arcade/runtime/state';
import { forwardRef, type ReactElement, type Ref, type RefObject } from 'react';
import { GameCanvas } from './parts/game-canvas';
import { GameControls } from './parts/game-controls';
import { GameHud } from './parts/game-hud';
import { GameOverlay, type GameOverlayProps } from './parts/game-overlay';
import { GameRoot } from './parts/game-root';
import { splitRootProps, type RootProps } from './root-props';
import { useGameWithRef } from './use-game';

/** An undefined prop is one left out, under `exactOptionalPropertyTypes` too. */
type OrUndefined<Props> = { [Name in keyof Props]: Props[Name] | undefined };

/** `GameHandle` with no type argument. Another game's handle does not take just any action. */
type UntypedHandle = GameHandle & { press: (action: string) => void };

/** The props of a game's component. */
export type GameProps<T extends GameTypes> = OrUndefined<
  GameOptions<T> &
    Omit<RootProps, keyof T['options'] | keyof T['view']> &
    Pick<GameOverlayProps<T>, 'renderOverlay' | 'renderError'> & {
      /** Receives the game's controls. */
      actionsRef?: Ref<GameHandle<T>> | RefObject<UntypedHandle | null>;
    }
>;

/** A whole game in one element. */
export type GameComponent<T extends GameTypes> = (props: GameProps<T>) => ReactElement;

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
    const ownOptions = { ...definition.rules.options, ...definition.view };
    const [root, options] = splitRootProps(others, ownOptions);
    const game = useGameWithRef(definition, options as GameOptions<T>, actionsRef);
    return (
      <GameRoot {...root} game={game} ref={ref}>
        {hud}
        {canvas}
        <GameOverlay renderOverlay={others.renderOverlay} renderError={others.renderError} />
        {controls}
      </GameRoot>
    );
  }
  return Object.assign(forwardRef(Game), { displayName }) as unknown as GameComponent<T>;
}
