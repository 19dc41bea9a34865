import { createRun, tetrisRules } from 'react-pocket-arcade/headless';
import { demand } from '../lib/sample.mjs';
import { timeWarm } from '../lib/timing.mjs';

const PIECES = 2000;

/** For each piece, 0 to 3 turns and a shift of up to 4 columns. Both engines get the same list. */
function createMoves() {
  let state = 1;
  const pick = (count) => (state = (state * 48271) % 0x7fffffff) % count;
  return Array.from({ length: PIECES }, () => {
    const shift = pick(9) - 4;
    const sideways = Array(Math.abs(shift)).fill(shift < 0 ? 'left' : 'right');
    return [...Array(pick(4)).fill('rotateCw'), ...sideways, 'hardDrop'];
  });
}

function playOurs(moves) {
  let seed = 0;
  let locked = 0;
  let run = createRun(tetrisRules, { seed });
  for (const actions of moves) {
    for (const action of actions) {
      run.press(action);
      run.release(action);
    }
    run.step();
    if (!run.result) continue;
    locked += run.result.stats.pieces;
    run = createRun(tetrisRules, { seed: ++seed });
  }
  run.end();
  locked += run.result.stats.pieces;
  demand(locked === PIECES, `${locked} of ${PIECES} pieces locked`);
}

function playPeer({ init, update }, moves) {
  let game = init();
  for (const actions of moves) {
    const { matrix } = game;
    for (const action of actions) game = update(game, action);
    demand(game.matrix !== matrix, 'a piece did not lock');
    if (game.state === 'LOST') game = init();
  }
}

const PEER_ACTIONS = {
  left: 'MOVE_LEFT',
  right: 'MOVE_RIGHT',
  rotateCw: 'FLIP_CLOCKWISE',
  hardDrop: 'HARD_DROP',
};

/** Pieces a second, new games included: ours, or those of the reducer at a URL. */
export async function measure({ peerUrl }) {
  const moves = createMoves();
  const peerMoves = moves.map((actions) => actions.map((action) => PEER_ACTIONS[action]));
  const peer = peerUrl && (await import(peerUrl));
  return (PIECES * 1000) / timeWarm(() => (peer ? playPeer(peer, peerMoves) : playOurs(moves)));
}
