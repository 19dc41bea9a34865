import { TICKS_PER_SECOND, type GameTypes, type Result } from '@arcade/engine/rules';
import type { State } from '@arcade/runtime/store/state';
import type { ReactElement, ReactNode } from 'react';
import { useHandle, useSession } from '../context';
import { formatNumber, formatResult, formatTime, measureOf } from '../format';
import { Button, ICONS } from './button';
import { KeyHints } from './key-hints';
import { RestartButton } from './restart-button';
import { Stat } from './stat';

interface ScreenProps {
  state: State<GameTypes>;
}

function Panel({ title, children }: { title?: string; children?: ReactNode }): ReactElement {
  return (
    <div className="rpa-panel" data-part="panel">
      {title && (
        <div className="rpa-title" data-part="title">
          {title}
        </div>
      )}
      {children}
    </div>
  );
}

function MainButton(props: { part: 'start' | 'resume' | 'restart'; label: string }): ReactElement {
  const onPress = useHandle()[props.part];
  const icon = ICONS[props.part] ?? ICONS.play;
  return <Button {...props} className="rpa-primary" icon={icon} text onPress={onPress} />;
}

function Best({ state: { phase, bests, runs, settings } }: ScreenProps): ReactElement | null {
  const { labels } = settings;
  const [{ rules }] = runs;
  const best = bests[rules.key];
  if (!best) return null;
  const isNew = phase.is === 'over' && phase.isNewBest;
  return (
    <div className={isNew ? 'rpa-badge rpa-primary' : 'rpa-note'} data-part="best">
      {isNew
        ? labels.newBest
        : `${labels.best}: ${formatResult(labels.locale, best, rules.isRace)}`}
    </div>
  );
}

function ResultScreen({ state, result }: ScreenProps & { result: Result }): ReactElement {
  const { labels } = state.settings;
  const { locale } = labels;
  const { isRace } = state.runs[0].rules;
  return (
    <Panel title={labels[result.outcome]}>
      <div>
        {/* A race's result is a time or a score, so it has to say which. */}
        {isRace && <div className="rpa-note">{labels[measureOf(result, isRace)]}</div>}
        <div className="rpa-big" data-part="result">
          {formatResult(locale, result, isRace)}
        </div>
      </div>
      <Best state={state} />
      <div className="rpa-list rpa-extra" data-part="stats">
        {Object.entries(result.stats).map(([name, value]) => (
          <Stat
            key={name}
            name={name}
            label={labels[name] ?? name}
            text={formatNumber(locale, value)}
          />
        ))}
        <Stat
          name="seconds"
          label={labels.seconds}
          text={formatTime(locale, result.ticks / TICKS_PER_SECOND)}
        />
      </div>
      <MainButton part="restart" label={labels.playAgain} />
    </Panel>
  );
}

function DemoBar({ state: { settings } }: ScreenProps): ReactElement {
  const session = useSession();
  return (
    <div className="rpa-row rpa-bar">
      <MainButton part="start" label={settings.labels.start} />
      <Button
        part="stop-demo"
        className="rpa-stop"
        label={settings.labels.stopDemo}
        icon={ICONS.stop}
        onPress={() => session.dispatch({ type: 'stop-demo', forGood: true })}
      />
    </div>
  );
}

/** The built-in screen for any status but `playing`. */
export function Screen({ state }: ScreenProps): ReactElement {
  const { restart } = useHandle();
  const { phase, presentation, settings, propError } = state;
  const { labels } = settings;

  // Trying again cannot mend a bad prop.
  if (propError || phase.is === 'failed')
    return (
      <Panel>
        <div data-part="error">{labels.error}</div>
        {!propError && <MainButton part="restart" label={labels.retry} />}
      </Panel>
    );
  if (phase.is === 'over') return <ResultScreen state={state} result={phase.result} />;
  if (phase.is === 'demo') return <DemoBar state={state} />;
  if (phase.is === 'loading') return <Panel title={labels.loading} />;
  if (phase.is === 'countdown')
    return (
      <div className="rpa-big rpa-count rpa-primary" data-part="countdown">
        {formatNumber(labels.locale, phase.count)}
      </div>
    );
  if (phase.is === 'paused')
    return (
      <Panel title={labels.paused}>
        {!settings.paused && (
          <div className="rpa-row">
            <MainButton part="resume" label={labels.resume} />
            {/* A saved run is met on arrival, with no hand still on the controls. */}
            {phase.by === 'saved' ? (
              <Button part="restart" label={labels.restart} text onPress={restart} />
            ) : (
              <RestartButton text />
            )}
          </div>
        )}
      </Panel>
    );
  return (
    <Panel title={labels[presentation.title]}>
      <div className="rpa-note rpa-help">{labels[presentation.help]}</div>
      <MainButton part="start" label={labels.start} />
      <KeyHints />
      <Best state={state} />
    </Panel>
  );
}
