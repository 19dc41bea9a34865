import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Snake, type GameHandle, type SnakeProps, type Status } from 'react-pocket-arcade';
import type { SnakeTypes } from 'react-pocket-arcade/headless';
import { Either } from './either';
import './page.css';

const IN_A_ROUND: Status[] = ['playing', 'paused', 'countdown'];

interface LoadingScreenProps extends SnakeProps {
  /** From 0 to 1. */
  progress: number;
  /** What is being waited for. */
  children: ReactNode;
}

export function LoadingScreen({ progress, children, ...props }: LoadingScreenProps): ReactElement {
  const game = useRef<GameHandle<SnakeTypes>>(null);
  const [status, setStatus] = useState<Status>('ready');
  const isLoaded = progress >= 1;
  if (isLoaded && !IN_A_ROUND.includes(status)) return <>{children}</>;

  return (
    <main className="page split">
      <div className="stack">
        <h1>
          <Either when={isLoaded} yes="Ready when you are." no="Building your report…" />
        </h1>
        <progress value={progress} aria-label="Progress" style={{ width: '100%' }} />
        <p className="lead" role="status">
          <Either
            when={isLoaded}
            yes="It is done, and it can wait. Finish your round."
            no="Have a round while you wait. We will not cut it short."
          />
        </p>
        <div className="row">
          <button className="button" disabled={!isLoaded} onClick={() => game.current?.end()}>
            Show it now
          </button>
        </div>
      </div>
      <Snake {...props} demo actionsRef={game} onStatusChange={setStatus} />
    </main>
  );
}
