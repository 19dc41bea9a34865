import { useState, version } from 'react';
import { createManualClock } from 'react-pocket-arcade/testing';
import { components } from 'virtual:games';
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
      {Object.entries(components).map(([id, Game]) => (
        <Contest key={id} id={id} Game={Game} />
      ))}
    </>
  );
}
