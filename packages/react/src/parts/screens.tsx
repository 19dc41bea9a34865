import { TICKS_PER_SECOND, type GameTypes } from '@arcade/engine/rules';
import type { StoreState } from '@arcade/runtime/store';
import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../context';
import { formatNumber, formatResult, formatTime } from '../format';
import { Button, ICONS } from './button';
import { KeyHints } from './key-hints';
import { Stat } from './stat';

function Panel({ title, children }: { title: string; children?: ReactNode }): ReactElement {
  return (
    <div className="rpa-panel" data-part="panel">
      <div className="rpa-title" data-part="title">
        {title}
      </div>
      {children}
    </div>
  );
}

/** The built-in screen for any status but `playing`. */
export function Screen({ state }: { state: StoreState<GameTypes> }): ReactElement {
  const session = useSession();
  const { shown, stage, error } = state;
  const { status, result, best } = shown;
  const { labels } = state.settings;
  const { locale } = labels;
  const { isRace } = stage;

  const main = (part: 'start' | 'resume' | 'restart', label = labels[part]): ReactElement => (
    <Button
      part={part}
      className="rpa-primary"
      label={label}
      icon={ICONS[part] ?? ICONS.play}
      text
      onPress={session[part]}
    />
  );
  const bestLine = best && (
    <div className={state.isNewBest ? 'rpa-badge rpa-primary' : 'rpa-note'} data-part="best">
      {state.isNewBest ? labels.newBest : `${labels.best}: ${formatResult(locale, best, isRace)}`}
    </div>
  );

  if (error)
    return (
      <Panel title={labels.error}>
        <div className="rpa-note" data-part="error" dir="auto">
          {error.message}
        </div>
        {state.canRetry && main('restart')}
      </Panel>
    );
  if (result)
    return (
      <Panel title={labels[result.outcome]}>
        <div className="rpa-big" data-part="result">
          {formatResult(locale, result, isRace)}
        </div>
        {bestLine}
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
        {main('restart', labels.playAgain)}
      </Panel>
    );
  if (status === 'countdown')
    return (
      <div className="rpa-big rpa-count rpa-primary" data-part="countdown">
        {formatNumber(locale, state.count)}
      </div>
    );
  if (status === 'demo')
    return (
      <div className="rpa-row rpa-bar">
        {main('start')}
        <Button
          part="stop-demo"
          className="rpa-stop"
          label={labels.stopDemo}
          icon={ICONS.stop}
          onPress={() => session.sync({ engaged: true })}
        />
      </div>
    );
  if (status === 'paused')
    return (
      <Panel title={labels.paused}>
        {!state.settings.paused && (
          <div className="rpa-row">
            {main('resume')}
            <Button part="restart" label={labels.restart} text onPress={session.restart} />
          </div>
        )}
      </Panel>
    );
  if (status === 'loading') return <Panel title={labels.loading} />;
  return (
    <Panel title={labels[stage.title]}>
      <div className="rpa-note rpa-help">{labels[stage.help]}</div>
      {main('start')}
      <KeyHints />
      {bestLine}
    </Panel>
  );
}
