import {
  GameCanvas,
  GameControls,
  GameHud,
  GameOverlay,
  GameRoot,
  tetrisGame,
  useGame,
  useGameState,
} from 'react-pocket-arcade';

export function App() {
  const game = useGame(tetrisGame, { seed: 7 });
  const score = useGameState(game, (state) => state.hud.score);
  const { status, hud } = useGameState(game);
  return (
    <>
      <output id="selected">{score}</output>
      <output id="whole">{`${status} ${hud.score}`}</output>
      <GameRoot game={game}>
        <GameHud />
        <GameCanvas />
        <GameOverlay />
        <GameControls />
      </GameRoot>
    </>
  );
}
