import { useId, useState, type ReactElement } from 'react';
import { Breakout, type BreakoutProps } from 'react-pocket-arcade';
import { CopyButton } from '../recipes/copy-button';
import '../recipes/page.css';
import { BRICKS, paint, readLevel, writeLevel, type Cell, type Level } from './level';
import './level-editor.css';
import { Sheet } from './sheet';

const FIRST = readLevel(`
  .....*.....
  ...PPPPP...
  ..PPPVPPP..
  .TTTTTTTBT.
  ..2222222..
  ...YYYYY...
  ....YYY....
  ==...Y...==
`);

export function LevelEditor(props: BreakoutProps): ReactElement {
  const id = useId();
  // The newest comes first.
  const [history, setHistory] = useState<Level[]>([FIRST]);
  const [brush, setBrush] = useState('R');
  const [mirror, setMirror] = useState(false);
  // What has been typed stays as it is, right or wrong, until the next stroke.
  const [draft, setDraft] = useState<{ text: string; error?: string }>();
  const [level] = history;
  const text = writeLevel(level);

  function change(edit: (level: Level) => Level, goesOn = false): void {
    setHistory((all) => [edit(all[0]), ...all.slice(goesOn ? 1 : 0)]);
    setDraft(undefined);
  }

  function onPaint(from: Cell, to: Cell, letter: string, goesOn: boolean): void {
    change((last) => paint(last, from, to, letter, mirror), goesOn);
  }

  function onType(typed: string): void {
    try {
      const read = readLevel(typed);
      change(() => read);
      setDraft({ text: typed });
    } catch (error) {
      setDraft({ text: typed, error: (error as Error).message });
    }
  }

  function undo(): void {
    setHistory(history.slice(1));
    setDraft(undefined);
  }

  return (
    <main className="page split editor">
      <div className="stack">
        <div className="brushes" role="radiogroup" aria-label="Brush">
          {[...'RYGTBVP#2345*=.'].map((letter) => (
            <label key={letter} className="brick" data-letter={letter} title={BRICKS[letter]}>
              <input
                type="radio"
                name={id}
                aria-label={BRICKS[letter]}
                checked={letter === brush}
                onChange={() => setBrush(letter)}
              />
            </label>
          ))}
        </div>
        <Sheet level={level} brush={brush} onPaint={onPaint} onBrush={setBrush} />
        <div className="row">
          <button className="button quiet" disabled={history.length < 2} onClick={undo}>
            Undo
          </button>
          <button className="button quiet" onClick={() => change(() => readLevel(''))}>
            Clear
          </button>
          <label className="button quiet">
            <input type="checkbox" checked={mirror} onChange={() => setMirror(!mirror)} /> Mirror
          </label>
          <span className="muted">Brush: {BRICKS[brush]}</span>
        </div>
        <textarea
          className="field"
          rows={8}
          wrap="off"
          spellCheck={false}
          aria-label="The level as text"
          aria-invalid={!!draft?.error}
          value={draft?.text ?? text}
          onChange={(event) => onType(event.target.value)}
        />
        {draft?.error && <p role="alert">The editor cannot read this: {draft.error}</p>}
        <div className="row">
          <CopyButton text={text} label="Copy the text" />
          <CopyButton text={`<Breakout levels={\`\n${text}\n\`} />`} label="Copy as JSX" />
        </div>
      </div>
      {/[^.=\n]/.test(text) ? (
        // The key drops a run in progress, which would otherwise keep its old bricks.
        <Breakout {...props} key={text} levels={text} />
      ) : (
        <p className="card muted">Paint a brick that can break, and the game appears here.</p>
      )}
    </main>
  );
}
