import { useEffect, useState } from 'react';
import { lcd, neon } from 'react-pocket-arcade/themes';

const THEME_MS = 250;

/** A count that grows on every frame. */
function useFrameCount() {
  const [count, setCount] = useState(0);
  useEffect(() => {
    let id = requestAnimationFrame(function next() {
      setCount((last) => last + 1);
      id = requestAnimationFrame(next);
    });
    return () => cancelAnimationFrame(id);
  }, []);
  return count;
}

function Rerendering({ Game, props, isInline }) {
  useFrameCount();
  // The copies are made either way, so that the two differ only in the game's own work.
  const inline = { levels: props.levels.map((rows) => [...rows]), theme: {}, onGameOver() {} };
  return <Game {...props} {...(isInline && inline)} />;
}

function Resizing({ Game, props }) {
  const side = 400 + Math.abs((useFrameCount() % 100) - 50) * 4;
  return (
    <div style={{ width: side, height: side }}>
      <Game {...props} />
    </div>
  );
}

function Retheming({ Game, props }) {
  const [theme, setTheme] = useState(neon);
  useEffect(() => {
    const id = setInterval(() => setTheme((last) => (last === neon ? lcd : neon)), THEME_MS);
    return () => clearInterval(id);
  }, []);
  return <Game {...props} theme={theme} />;
}

/** The parents that a game can be measured under. */
export const HOSTS = {
  still: ({ Game, props }) => <Game {...props} />,
  rerendering: Rerendering,
  inlining: (all) => <Rerendering {...all} isInline />,
  resizing: Resizing,
  retheming: Retheming,
};
