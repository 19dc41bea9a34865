import { useState, type ReactElement } from 'react';
import { Snake, type GameResult, type SnakeProps, type Theme } from 'react-pocket-arcade';
import './campaign.css';
import './page.css';

/** Give the server the same object, for `verifyReplay`. */
export const CONTEST = { timeLimitSeconds: 30, foodCount: 4, peaceful: true };

const BRAND: Theme = { accent: 'var(--accent)' };
const BEAN = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" width="96" height="96">
    <g transform="rotate(35 12 12)">
      <ellipse cx="12" cy="12" rx="8.5" ry="11.5" fill="#96562b"/>
      <path d="M12 1.5c-4 7 4 13 0 21" fill="none" stroke="#ffe3bd" stroke-width="1.8"/>
    </g>
  </svg>`,
)}`;

/** Each fits on one line, so that the form stays where it is. */
const MESSAGES = {
  new: 'Leave your email to enter.',
  sending: 'Sending…',
  sent: 'You are in the draw.',
  failed: 'Not sent. Try again.',
};

/** Sends an entry to the server, which takes the score from the replay. */
type Enter = (entry: { email: string; seed: GameResult['seed']; replay: string | null }) => unknown;

function EntryForm(props: { result: GameResult; onEnter: Enter; onAgain(): void }): ReactElement {
  const { score, seed, replay } = props.result;
  const [email, setEmail] = useState('');
  const [stage, setStage] = useState<keyof typeof MESSAGES>('new');

  if (score === 0)
    return (
      <div className="card campaign-form">
        <h2>No beans yet</h2>
        <p>Collect one to enter the draw.</p>
        <button className="button" onClick={props.onAgain}>
          Play again
        </button>
      </div>
    );

  async function send(): Promise<void> {
    setStage('sending');
    try {
      await props.onEnter({ email, seed, replay });
      setStage('sent');
    } catch {
      setStage('failed');
    }
  }

  return (
    <form
      className="card campaign-form"
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      <h2>Beans: {score}</h2>
      <p role="status">{MESSAGES[stage]}</p>
      <input
        className="field"
        type="email"
        required
        readOnly={stage === 'sent'}
        aria-label="Email"
        placeholder="you@example.com"
        value={email}
        onChange={(event) => setEmail(event.target.value)}
      />
      <div className="row">
        <button className="button" disabled={stage === 'sending' || stage === 'sent'}>
          Enter
        </button>
        <button className="button quiet" type="button" onClick={props.onAgain}>
          Play again
        </button>
      </div>
    </form>
  );
}

export function Campaign({ onEnter, ...props }: SnakeProps & { onEnter: Enter }): ReactElement {
  return (
    <main className="page split campaign">
      <div className="stack">
        <p className="eyebrow">The corner roastery</p>
        <h1>Thirty seconds. A year of coffee.</h1>
        <p className="lead">Every bean that you collect is a ticket in the draw.</p>
      </div>
      <Snake
        {...props}
        {...CONTEST}
        theme={BRAND}
        sprites={{ food: BEAN }}
        labels={{
          ...props.labels,
          snakeTitle: 'Bean run',
          snakePeacefulHelp: 'Collect the beans.',
          score: 'Beans',
        }}
        renderOverlay={({ result, actions, defaultOverlay }) =>
          result ? (
            <EntryForm result={result} onEnter={onEnter} onAgain={actions.restart} />
          ) : (
            defaultOverlay
          )
        }
      />
    </main>
  );
}
