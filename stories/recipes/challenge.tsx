import { useMemo, useSyncExternalStore, type ReactElement } from 'react';
import { ReplayPlayer, Snake, type GameResult, type SnakeProps } from 'react-pocket-arcade';
import { readReplay, snakeRules, verifyReplay } from 'react-pocket-arcade/headless';
import { CopyButton } from './copy-button';
import './page.css';

function onHashChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

const replayInLink = (): string | null => new URLSearchParams(location.hash.slice(1)).get('beat');

/** Plays the link's replay through the rules, so that its score is one that was really earned. */
function readRival(replay: string | null): (GameResult & { replay: string }) | null {
  const header = readReplay(replay);
  if (!replay || !header.ok) return null;
  // Between friends, the sender picks the seed. In a contest, the server must.
  const verdict = verifyReplay(snakeRules, replay, { seed: header.seed });
  return verdict.ok ? { ...verdict.result, seed: header.seed, replay } : null;
}

interface DareProps {
  result: GameResult;
  rival: GameResult | null;
  onAgain(): void;
}

function Dare({ result, rival, onAgain }: DareProps): ReactElement {
  // A replay is safe in a URL as it is, and the part after # never reaches a server.
  const link = new URL(`#beat=${result.replay}`, location.href).href;
  return (
    <div className="over-field">
      <div className="card">
        <p>
          You scored {result.score}.{' '}
          {rival && (result.score > rival.score ? 'You win!' : 'Not enough yet.')}
        </p>
        <CopyButton text={link} label="Copy the link" />
        <a className="button quiet" href={link} target="_blank">
          Open it as a friend
        </a>
        <button className="button quiet" onClick={onAgain}>
          Play again
        </button>
      </div>
    </div>
  );
}

export function Challenge(props: SnakeProps): ReactElement {
  const replay = useSyncExternalStore(onHashChange, replayInLink, () => null);
  const rival = useMemo(() => readRival(replay), [replay]);

  return (
    <main className="page split">
      <div className="stack">
        <p className="eyebrow">Challenge</p>
        <h1>{rival ? `The score to beat is ${rival.score}.` : 'Set a score. Dare a friend.'}</h1>
        {replay && !rival && <p role="alert">That link is damaged, so here is a fresh game.</p>}
        <p className="lead">
          {rival
            ? 'Watch how it was done, then play the very same deal.'
            : 'Finish a round to get a link that holds the whole of it. There is no server.'}
        </p>
        {rival && (
          <ReplayPlayer
            replay={rival.replay}
            theme={props.theme}
            labels={props.labels}
            style={{ height: 340 }}
          />
        )}
      </div>
      <Snake
        {...props}
        key={replay}
        seed={rival?.seed}
        renderOverlay={({ result, actions, defaultOverlay }) =>
          result?.replay ? (
            <Dare result={result} rival={rival} onAgain={actions.restart} />
          ) : (
            defaultOverlay
          )
        }
      />
    </main>
  );
}
