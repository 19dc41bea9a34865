import { createRef } from 'react';
import { frameWhere } from '../frames.js';
import { arePainted, GAMES } from '../games.js';

const PLAY_MS = 150;

/** A game with a `storageKey`. Once a run `isSaved`, it counts as shown when it offers that run. */
export function createScene({ game, options, replay, score, isSaved }) {
  const Game = GAMES[game];
  const actionsRef = createRef();
  const savedKey = () => Object.keys(localStorage).find((key) => key.endsWith(':run'));

  function isOffered() {
    const { status, hud } = actionsRef.current.getState();
    return status === 'paused' && hud.score === score;
  }

  return {
    element: <Game {...options} storageKey="bench" actionsRef={actionsRef} onError={reportError} />,
    isShown: () => arePainted(1) && (!isSaved || isOffered()),
    /** Lets the game save a short run under its own key, and puts the long one in its place. */
    async save() {
      actionsRef.current.start();
      // Any input sets off a game that waits for its player.
      actionsRef.current.point(null);
      await new Promise((resolve) => setTimeout(resolve, PLAY_MS));
      actionsRef.current.pause();
      await frameWhere(savedKey, 'a saved run');
      localStorage[savedKey()] = JSON.stringify({
        ...JSON.parse(localStorage[savedKey()]),
        replay,
      });
    },
  };
}
