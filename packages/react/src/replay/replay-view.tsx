import { openReplay } from '@arcade/engine/replay/read';
import type { GameTypes } from '@arcade/engine/rules';
import type { GameDefinition } from '@arcade/runtime/definition';
import { commonLabels } from '@arcade/runtime/labels';
import { report, toError } from '@arcade/runtime/outbox';
import type { GameSettings } from '@arcade/runtime/props';
import { dequal } from 'dequal/lite';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { splitRootProps, type RootProps } from '../game-component';
import { replayLabels, type ReplayLabels } from './labels';
import { Notice } from './notice';
import { optionsFor } from './open';
import { Player } from './player';

/** The props of `ReplayPlayer`. */
export interface ReplayPlayerProps<T extends GameTypes = GameTypes>
  extends Omit<RootProps, 'ref'>, Pick<GameSettings<T>, 'theme' | 'sprites' | 'clock' | 'onError'> {
  /** From `onGameOver` or `run.replay()`. The null of an overlong run is shown as an error. */
  replay: string | null;
  /** The game's definition. A built-in game is fetched by itself, so only your own needs it. */
  game?: GameDefinition<T>;
  /** View options, and any large rule option, such as `levels`, that the replay holds only a hash of. */
  options?: object;
  /** Plays at once, except under reduced motion. Default: false. */
  autoPlay?: boolean;
  /** Replaces any of the texts. Takes a whole locale too. */
  labels?: GameSettings<T>['labels'] & Partial<ReplayLabels>;
}

interface ReplayViewProps extends ReplayPlayerProps {
  /** Fetches the definition of the game with this id. */
  loadGame(id: string): Promise<GameDefinition>;
}

function attempt<Value>(work: () => Value): Value | Error {
  try {
    return work();
  } catch (error) {
    return toError(error);
  }
}

function OneReplay({
  replay,
  game,
  options,
  autoPlay = false,
  loadGame,
  onError,
  ...props
}: ReplayViewProps): ReactElement {
  const [root, settings] = splitRootProps(props);
  const [loaded, setLoaded] = useState<GameDefinition>();
  const [failure, setFailure] = useState<Error>();
  const [fail] = useState(() => (error: unknown) => setFailure(toError(error)));
  const definition = game ?? loaded;
  // A bad theme or label fails the player until it is changed.
  const [lastSettings, setLastSettings] = useState(settings);
  if (!dequal(settings, lastSettings)) {
    setLastSettings(settings);
    setFailure(undefined);
  }

  const opened = useMemo(() => attempt(() => openReplay(replay)), [replay]);
  const ruleOptions = useMemo(
    () =>
      opened instanceof Error
        ? opened
        : definition && attempt(() => optionsFor(definition, opened, { ...options })),
    [opened, definition, options],
  );
  const error = ruleOptions instanceof Error ? ruleOptions : failure;

  useEffect(() => {
    if (!game && !(opened instanceof Error)) loadGame(opened.header.game).then(setLoaded, fail);
  }, [game, opened, loadGame, fail]);

  const told = useRef<Error | undefined>(undefined);
  useEffect(() => {
    if (error && error !== told.current) report(error, onError);
    told.current = error;
  });

  if (error || opened instanceof Error || !definition)
    return (
      <Notice {...root} state={error ? 'error' : 'loading'}>
        {error?.message ?? props.labels?.loading ?? commonLabels.loading}
      </Notice>
    );
  const all = { ...settings, ...ruleOptions, labels: { ...replayLabels, ...props.labels } };
  return (
    <Player
      definition={definition}
      opened={opened}
      options={all}
      autoPlay={autoPlay}
      root={root}
      onFail={fail}
    />
  );
}

/** Starts afresh for another replay, game or options, all compared by value. */
export function ReplayView(props: ReplayViewProps): ReactElement {
  const { replay, options } = props;
  const subject = [replay, props.game?.rules.id, options];
  const [current, setCurrent] = useState({ subject, options, key: 0 });
  if (!dequal(subject, current.subject)) setCurrent({ subject, options, key: current.key + 1 });
  return <OneReplay {...props} key={current.key} options={current.options} />;
}
