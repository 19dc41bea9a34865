import type { OpenReplay } from '@arcade/engine/replay/read';
import type { GameTypes, Result } from '@arcade/engine/rules';
import type { GameDefinition } from '@arcade/runtime/definition';
import { sessionOf } from '@arcade/runtime/handle';
import type { GameOptions } from '@arcade/runtime/props';
import { ReplayController } from '@arcade/runtime/replay/controller';
import { statusOf } from '@arcade/runtime/store/selectors';
import {
  useImperativeHandle,
  useRef,
  useState,
  type HTMLAttributes,
  type ReactElement,
  type Ref,
} from 'react';
import { adoptStyles } from '../adopt-styles';
import { GameCanvas } from '../parts/game-canvas';
import { GameHud } from '../parts/game-hud';
import { Shell } from '../parts/shell';
import { useBrowserEffect } from '../use-browser-effect';
import { useGame } from '../use-game';
import { useSessionState } from '../use-game-state';
import { createReplayHandle, type ReplayHandle } from './handle';
import { ReplayBar } from './replay-bar';
import replayCss from './replay.css?inline';

interface PlayerProps {
  definition: GameDefinition;
  opened: OpenReplay;
  options: GameOptions<GameTypes>;
  root: HTMLAttributes<HTMLDivElement>;
  autoPlay?: boolean;
  actionsRef?: Ref<ReplayHandle>;
  onEnd?(result: Result): void;
}

/** Plays one replay that is known to fit its game. */
export function Player(props: PlayerProps): ReactElement {
  const { definition, opened, options, root, autoPlay, actionsRef } = props;
  const game = useGame(definition, { ...options, seed: opened.header.seed });
  const session = sessionOf(game);
  const [controller] = useState(() => new ReplayController(session, opened));
  const [labels, status] = useSessionState(
    session,
    (state) => [state.settings.labels, statusOf(state)] as const,
  );
  const rootRef = useRef<HTMLDivElement>(null);
  const onEnd = useRef(props.onEnd);
  // A replay that the `paused` prop has held plays once it is let go.
  const wasHeld = useRef(false);

  useImperativeHandle(actionsRef, () => createReplayHandle(game, controller), [game, controller]);
  useBrowserEffect(() => void (onEnd.current = props.onEnd));
  useBrowserEffect(() => {
    wasHeld.current ||= !!options.paused;
    controller.controls.setState({ autoPlay: autoPlay ?? wasHeld.current });
  }, [controller, autoPlay, options.paused]);
  useBrowserEffect(() => {
    adoptStyles(rootRef.current!, replayCss);
    return controller.mount((result) => onEnd.current?.(result));
  }, [controller]);

  return (
    <Shell
      role="group"
      aria-label={labels.replay}
      {...root}
      data-state={status === 'ready' ? 'paused' : status}
      game={game}
      rootRef={rootRef}
      extras="bar"
    >
      <GameHud />
      <div className="rpa-tools rpa-outcome" role="status">
        {status === 'over' && (
          <span className="rpa-badge rpa-primary" data-part="result">
            {labels[opened.header.result.outcome]}
          </span>
        )}
      </div>
      <GameCanvas />
      <ReplayBar controller={controller} isPlaying={status === 'playing'} />
    </Shell>
  );
}
