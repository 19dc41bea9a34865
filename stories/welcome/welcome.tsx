import type { ReactElement } from 'react';
import { CopyButton } from '../recipes/copy-button';
import '../recipes/page.css';
import { FourGames } from '../support/four-games';
import { linkTo } from '../support/links';
import type { Dress } from '../support/props';
import './welcome.css';

const CODE = `import { Snake } from 'react-pocket-arcade';

export const Game = () => <Snake />;`;

const GAMES = ['Tetris', 'Snake', 'Breakout', 'CatchBall'];

const NEXT = [
  ['recipes-404-page', 'A 404 page', 'Breakout, with the error spelt in bricks.'],
  ['recipes-branded-campaign', 'A campaign', 'Your colours and logo, a clock and a form.'],
  ['manual-replays', 'Scores you can check', 'Your server plays each run again.'],
  ['manual-embedding', 'A good guest', 'It leaves the page’s keys, scroll and styles alone.'],
  ['workshop-level-editor', 'The level editor', 'Paint some bricks and play them at once.'],
  ['workshop-a-fifth-game', 'A game of your own', 'Write the rules and a painter. That is all.'],
];

export function Welcome(props: Dress): ReactElement {
  return (
    <main className="page welcome">
      <header>
        <p className="eyebrow">React Pocket Arcade</p>
        <h1>
          A finished game in <em>one line</em> of React
        </h1>
        <p className="lead">
          Four small games for keys, touch and gamepad. These are playing themselves: press Play to
          take over.
        </p>
      </header>
      <FourGames {...props} />
      <section className="welcome-start" aria-label="Getting started">
        <pre>{CODE}</pre>
        <div className="row">
          <CopyButton text={CODE} label="Copy the code" />
          <a className="button quiet" {...linkTo('/docs/manual-readme--docs')}>
            Install
          </a>
        </div>
        <nav className="welcome-games" aria-label="Each game’s options">
          <span className="muted">Try every option of</span>
          {GAMES.map((name) => (
            <a key={name} {...linkTo(`/docs/games-${name.toLowerCase()}--docs`)}>
              {`<${name} />`}
            </a>
          ))}
        </nav>
      </section>
      <nav className="welcome-next" aria-label="Where to go next">
        {NEXT.map(([id, title, text]) => (
          <a key={id} className="card" {...linkTo(`/docs/${id}--docs`)}>
            <strong>{title}</strong>
            <span className="muted">{text}</span>
          </a>
        ))}
      </nav>
    </main>
  );
}
