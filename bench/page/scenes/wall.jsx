import { createRef } from 'react';
import { frameWhere } from '../frames.js';
import { arePainted, GAMES, statuses } from '../games.js';

/** Twenty games fit the viewport, so that none sleeps for being out of sight. */
const GRID = { display: 'grid', gridTemplateColumns: 'repeat(5, 250px)', gridAutoRows: 198 };
const PLAY_MS = 300;
/** The action that takes a game from play to each status. */
const STOPS = { paused: 'pause', over: 'end' };

/** Many of our games, the four in turn, all with one status. */
export function createScene({ count, state, isOffScreen }) {
  const kinds = Object.values(GAMES);
  const games = Array.from({ length: count }, createRef);
  const isInState = () => statuses().every((status) => status === state);

  return {
    element: (
      <div style={GRID}>
        {games.map((actionsRef, i) => {
          const Game = kinds[i % kinds.length];
          return (
            <Game key={i} actionsRef={actionsRef} demo={state === 'demo'} onError={reportError} />
          );
        })}
      </div>
    ),
    isShown: () => arePainted(count),
    async start() {
      if (state in STOPS) {
        scrollTo(0, document.documentElement.scrollHeight);
        for (const { current } of games) current.start();
        await new Promise((resolve) => setTimeout(resolve, PLAY_MS));
        // Off screen, the games have to notice for themselves.
        if (isOffScreen) scrollTo(0, 0);
        else for (const { current } of games) current[STOPS[state]]();
      }
      await frameWhere(isInState, `every game to be ${state}`);
    },
    faultOf: () => !isInState() && `the statuses were ${statuses().join(', ')}`,
  };
}
