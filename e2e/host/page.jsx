import { components } from 'virtual:games';

/** The page that the server renders and the browser hydrates. */
export function Page({ game, props, parent, actionsRef }) {
  const Game = components[game];
  return (
    <>
      <div className={parent}>
        <Game {...props} data-testid="game" actionsRef={actionsRef} />
      </div>
      <p id="below">Below the game</p>
    </>
  );
}
