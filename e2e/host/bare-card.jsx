import { GameHud, GameRoot, snakeGame, useGame } from 'react-pocket-arcade';

/** A card with no canvas in it, as where the host draws the field somewhere else. */
export function BareCard(props) {
  return (
    <GameRoot game={useGame(snakeGame)} data-testid={props['data-testid']}>
      <GameHud />
    </GameRoot>
  );
}
