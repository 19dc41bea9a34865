import { useState, version } from 'react';
import { Breakout, CatchBall, Snake, Tetris } from 'react-pocket-arcade';
import { createManualClock } from 'react-pocket-arcade/testing';
import { contest } from './contest.js';

// Time waits for the test, so a key always arrives before the run ends.
const clock = (window.clock = createManualClock());

function Contest({ id, Game }) {
  const [result, setResult] = useState(null);
  return (
    <>
      <Game {...contest.options} seed={contest.seed} clock={clock} onGameOver={setResult} />
      <output id={id} hidden>
        {JSON.stringify(result)}
      </output>
    </>
  );
}

export function App() {
  return (
    <>
      <h1>React {version}</h1>
      <Contest id="tetris" Game={Tetris} />
      <Contest id="snake" Game={Snake} />
      <Contest id="breakout" Game={Breakout} />
      <Contest id="catch-ball" Game={CatchBall} />
    </>
  );
}
