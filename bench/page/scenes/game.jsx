import { createRef } from 'react';
import { steer } from '../autopilot.js';
import { arePainted, GAMES } from '../games.js';
import { HOSTS } from '../hosts.jsx';
import { onKey } from '../keys.js';
import { paddleEdge, watchLatency, wholeCanvas } from '../latency.js';

/** A ball may rest for a moment, as between two waves. */
const FLYING_SHARE = 0.85;

/** One of our games. */
export function createScene({ game, props, host = 'still', minBalls = 0, timesKeys }) {
  const actionsRef = createRef();
  const ref = createRef();
  const Host = HOSTS[host];
  const hasBalls = game === 'breakout' || game === 'catch-ball';
  const seen = [];
  let balls = [];
  let latencies;
  const meanBalls = () => balls.reduce((sum, count) => sum + count, 0) / balls.length;
  const own = {
    actionsRef,
    ref,
    onStatusChange: (status) => seen.push(status),
    onError: reportError,
  };

  return {
    element: <Host Game={GAMES[game]} props={{ seed: 1, ...props, ...own }} />,
    isShown: () => arePainted(1),
    start() {
      ref.current.focus();
      actionsRef.current.start();
      if (!hasBalls) return;
      steer(actionsRef.current);
      onKey('keyup', () => balls.push(steer(actionsRef.current)));
    },
    begin() {
      balls = [];
      if (timesKeys)
        latencies = watchLatency(hasBalls ? paddleEdge(actionsRef.current) : wholeCanvas);
    },
    // A game takes a key from the page only when it acts on it.
    heard: (event) => event.defaultPrevented,
    look: game === 'tetris' ? () => JSON.stringify(actionsRef.current.inspect().piece) : undefined,
    faultOf() {
      if (seen.at(-1) !== 'playing' || seen.indexOf('playing') < seen.length - 1)
        return `its status went ${seen.join(', ')}`;
      if (balls.filter(Boolean).length < balls.length * FLYING_SHARE) return 'the ball was resting';
      if (meanBalls() < minBalls) return `only ${meanBalls()} balls flew`;
    },
    report: () => ({ latencies, balls: meanBalls() }),
  };
}
