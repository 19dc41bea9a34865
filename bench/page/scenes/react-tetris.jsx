import Tetris from 'react-tetris';
import { watchLatency } from '../latency.js';

// The package has no styles. A host gives each cell a size and a border, and each piece a colour.
const STYLES = [
  '.layout { display: flex; align-items: start; gap: 1em }',
  '.game-block { padding: 0; width: 1.5em; height: 1.5em; border: 1px solid #ddd }',
  '.piece-preview { background: #eee }',
  ...[...'ijlostz'].map((name, i) => `.piece-${name} { background: hsl(${i * 50} 60% 60%) }`),
].join('\n');

/** The peer, with the same parts as our Tetris shows: field, hold, queue and score. */
export function createScene({ timesKeys, keys }) {
  const look = () => document.querySelector('.game-board').innerHTML;
  let renders = 0;
  let rendersAtKey;
  let hasStopped = false;
  let latencies;

  function render({ HeldPiece, Gameboard, PieceQueue, points, linesCleared, state }) {
    renders++;
    hasStopped ||= state !== 'PLAYING';
    return (
      <div className="layout">
        <style>{STYLES}</style>
        <div>
          <HeldPiece />
          <p>Points: {points}</p>
          <p>Lines: {linesCleared}</p>
        </div>
        <Gameboard />
        <PieceQueue />
      </div>
    );
  }

  function watchBoard() {
    const before = look();
    return () => look() !== before;
  }

  return {
    element: <Tetris>{render}</Tetris>,
    isShown: () => !!document.querySelector('.game-board'),
    start: () => addEventListener('keydown', () => (rendersAtKey = renders), true),
    begin: () => (latencies = timesKeys && watchLatency(watchBoard)),
    heard: () => renders > rendersAtKey,
    look: keys.length ? look : undefined,
    faultOf: () => hasStopped && 'the game stopped',
    report: () => ({ latencies }),
  };
}
