import { createRef, useRef, type ReactElement } from 'react';
import {
  Breakout,
  CatchBall,
  GameCanvas,
  GameRoot,
  ReplayPlayer,
  Tetris,
  tetrisGame,
  useBest,
  useGame,
  useGameLoop,
  useGameState,
  type AnyGame,
  type GameHandle,
  type TetrisTypes,
} from 'react-pocket-arcade';
import { zhCN } from 'react-pocket-arcade/locales';
import { Snake, snakeGame, type SnakeTypes } from 'react-pocket-arcade/snake';
import { createManualClock } from 'react-pocket-arcade/testing';
import { neon } from 'react-pocket-arcade/themes';
import { typeOf } from './type-of.js';

export function Good(): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const actions = useRef<GameHandle<SnakeTypes>>(null);
  return (
    <>
      <Snake ref={root} actionsRef={actions} wrap smooth={false} aria-label="Snake" data-x="1" />
      <Breakout text="404" theme={neon} seed={async () => 'daily'} />
      <CatchBall preset="classic" labels={zhCN} clock={createManualClock()} />
      <ReplayPlayer replay="" labels={zhCN} theme={neon} />
      <Tetris
        keyMap={{ hold: ['KeyH'] }}
        onGameOver={({ replay }) => typeOf(replay).is<string | null>(true)}
        onEvent={(event) => {
          if (event.type === 'lock') typeOf(event.spin).is<'none' | 'mini' | 'full'>(true);
        }}
        renderOverlay={({ hud, defaultOverlay }) => {
          typeOf(hud.lines).is<number>(true);
          return defaultOverlay;
        }}
      />
    </>
  );
}

export function Casual(props: { seconds?: number; replay: string | null }): ReactElement {
  return (
    <>
      <Snake timeLimitSeconds={props.seconds} />
      <Snake actionsRef={(game) => game?.press('up')} theme={props.seconds ? neon : undefined} />
      <ReplayPlayer replay={props.replay} />
    </>
  );
}

const GAMES: AnyGame[] = [snakeGame, tetrisGame];

export function Listed({ index }: { index: number }): ReactElement {
  const any = useRef<GameHandle>(null);
  const tetris = useRef<GameHandle<TetrisTypes>>(null);
  const game = useGame(GAMES[index]!, { storageKey: 'home', speed: 0.5 });
  const score: number | undefined = useBest(GAMES[index]!, { storageKey: 'home' })?.score;
  const best = useBest(snakeGame, { storageKey: 'home', wrap: true });
  typeOf(best!.stats.apples).is<number>(true);
  return (
    <GameRoot game={game} title={String(score)}>
      <Snake actionsRef={any} tabIndex={-1} hidden onKeyDown={(event) => event.code} />
      <Tetris
        actionsRef={tetris}
        onStart={({ seed }) => typeOf(seed).is<string | number>(true)}
        onGameOver={({ stats }) => typeOf(stats.lines).is<number>(true)}
        onError={(error) => typeOf(error).is<Error>(true)}
        renderError={({ error }) => error.message}
      />
      <ReplayPlayer replay="" paused actionsRef={(it) => it?.seek(1)} onEnd={(it) => it.score} />
    </GameRoot>
  );
}

export function OwnLayout(): ReactElement {
  const game = useGame(snakeGame, { wrap: true });
  useGameLoop(game, useRef<HTMLCanvasElement>(null));
  typeOf(useGameState(game, (state) => state.hud.length)).is<number>(true);
  typeOf(game.inspect().body).is<[number, number][]>(true);
  // @ts-expect-error: another game's value
  useGameState(game, (state) => state.hud.lines);
  // @ts-expect-error: another game's action
  game.press('hardDrop');
  // @ts-expect-error: a misspelt option
  useGame(snakeGame, { warp: true });
  return (
    <GameRoot game={game}>
      <GameCanvas />
    </GameRoot>
  );
}

export const bad = [
  // @ts-expect-error: a misspelt prop
  <Snake warp />,
  // @ts-expect-error: a string for a number
  <Snake columns="20" />,
  // @ts-expect-error: a list for a string
  <Breakout text={['404']} />,
  // @ts-expect-error: another game's option
  <CatchBall text="404" />,
  // @ts-expect-error: another game's preset
  <Tetris preset="arcade" />,
  // @ts-expect-error: another game's action
  <Snake keyMap={{ hold: ['KeyH'] }} />,
  // @ts-expect-error: another game's handle
  <Tetris actionsRef={createRef<GameHandle<SnakeTypes>>()} />,
  // @ts-expect-error: a misspelt colour
  <Snake theme={{ acent: 'red' }} />,
  // @ts-expect-error: a misspelt label
  <Snake labels={{ strat: 'Go' }} />,
  // @ts-expect-error: only some events have lines
  <Tetris onEvent={(event) => event.lines} />,
  // @ts-expect-error: another game's count
  <Snake onGameOver={({ stats }) => stats.lines} />,
  // @ts-expect-error: no replay
  <ReplayPlayer />,
];
