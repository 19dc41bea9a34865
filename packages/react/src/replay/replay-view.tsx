import { openReplay, type OpenReplay } from '@arcade/engine/replay/read';
import type { GameTypes, Result } from '@arcade/engine/rules';
import type { GameDefinition } from '@arcade/runtime/definition';
import { report, toError } from '@arcade/runtime/host-calls';
import { commonLabels } from '@arcade/runtime/labels';
import type { GameSettings } from '@arcade/runtime/props';
import { dequal } from 'dequal/lite';
import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type Ref,
  type RefObject,
} from 'react';
import { splitRootProps, type RootProps } from '../root-props';
import type { ReplayHandle } from './handle';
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
  /** True holds the replay. Once that is lifted it plays, unless the viewer has paused it or `autoPlay` is false. */
  paused?: boolean;
  /** Replaces any of the texts. Takes a whole locale too. */
  labels?: GameSettings<T>['labels'] & Partial<ReplayLabels>;
  /** Receives the player's controls, once the replay is on show. */
  actionsRef?: Ref<ReplayHandle<T>> | RefObject<ReplayHandle | null>;
  /** Called each time that the replay reaches its end, with the result that its inputs earn. */
  onEnd?: (result: Result<T>) => void;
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

/** The same object for as long as the value is equal. */
function useByValue<Value>(value: Value): Value {
  const [kept, setKept] = useState({ value });
  if (dequal(value, kept.value)) return kept.value;
  setKept({ value });
  return value;
}

/** The host's definition, or else the built-in one that the replay names, once it is here. */
function useDefinition(
  opened: OpenReplay | Error,
  loadGame: ReplayViewProps['loadGame'],
  game?: GameDefinition,
): GameDefinition | Error | undefined {
  const [loaded, setLoaded] = useState<GameDefinition | Error>();
  useEffect(() => {
    if (!game && !(opened instanceof Error))
      loadGame(opened.header.game).catch(toError).then(setLoaded);
  }, [game, opened, loadGame]);
  return opened instanceof Error ? opened : (game ?? loaded);
}

function OneReplay(props: ReplayViewProps): ReactElement {
  const { replay, game, loadGame, options, autoPlay, actionsRef, onEnd, onError, ...rest } = props;
  const [root, settings] = splitRootProps(rest);
  const opened = useMemo(() => attempt(() => openReplay(replay)), [replay]);
  const definition = useDefinition(opened, loadGame, game);
  const given = useByValue({ ...options });
  const gameOptions = useMemo(
    () =>
      definition instanceof Error
        ? definition
        : definition && attempt(() => optionsFor(definition, opened as OpenReplay, given)),
    [opened, definition, given],
  );
  // A bad theme, label or view option fails the player until one of them is changed.
  const inputs = useByValue([{ ...settings, paused: typeof settings.paused }, given]);
  const [failure, setFailure] = useState<{ error: Error; inputs: unknown }>();
  const error =
    gameOptions instanceof Error ? gameOptions : failure?.inputs === inputs && failure.error;

  const reported = useRef<string | false>(false);
  useEffect(() => {
    if (error && error.message !== reported.current) report(error, onError);
    reported.current = error && error.message;
  });

  const labels = { ...replayLabels, ...props.labels };
  if (error || !gameOptions)
    return (
      <Notice {...root} state={error ? 'error' : 'loading'}>
        {error ? labels.replayError : (labels.loading ?? commonLabels.loading)}
        {/* The reason is in English. */}
        {error && /^en/.test(labels.locale ?? 'en') && (
          <div className="rpa-note">{error.message}</div>
        )}
      </Notice>
    );
  return (
    <Player
      {...{ root, autoPlay, actionsRef }}
      onEnd={(result) => {
        const thrown = attempt(() => void onEnd?.(result));
        if (thrown) report(thrown, onError);
      }}
      definition={definition as GameDefinition}
      opened={opened as OpenReplay}
      options={{
        ...settings,
        ...gameOptions,
        labels,
        onError: (error) => setFailure({ error, inputs }),
      }}
    />
  );
}

/** Starts afresh for another replay or game. */
export function ReplayView(props: ReplayViewProps): ReactElement {
  const subject = [props.replay, props.game?.rules.id];
  const [current, setCurrent] = useState({ subject, key: 0 });
  if (!dequal(subject, current.subject)) setCurrent({ subject, key: current.key + 1 });
  return <OneReplay {...props} key={current.key} />;
}
