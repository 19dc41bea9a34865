import type { HTMLAttributes, ReactElement } from 'react';
import { useSession } from '../context';
import { formatNumber, formatResult, formatTime } from '../format';
import { useSessionState } from '../use-game-state';
import { partProps } from './part';
import { Stat } from './stat';

/** Each value has a subscription of its own, so a change renders one small component. */
function HudValue({ name }: { name: string }): ReactElement {
  const [value, labels, long] = useSessionState(
    useSession(),
    ({ hud, settings, presentation }) =>
      [hud[name as 'score'] as unknown, settings.labels, presentation.longClock] as const,
  );
  const text =
    typeof value !== 'number'
      ? (labels[String(value)] ?? String(value))
      : name.startsWith('seconds')
        ? formatTime(labels.locale, value, long)
        : formatNumber(labels.locale, value);
  return <Stat name={name} label={labels[name] ?? name} text={text} />;
}

/** The score and the game's other values. */
export function GameHud(props: HTMLAttributes<HTMLDivElement>): ReactElement {
  const [presentation, rules, labels, best] = useSessionState(
    useSession(),
    ({ presentation, runs: [{ rules }], settings, bests }) =>
      [presentation, rules, settings.labels, bests[rules.key]] as const,
  );
  const names: readonly string[] = presentation.hud ?? ['score'];
  const shown = rules.options.values.timeLimitSeconds
    ? [...names.filter((name) => !name.startsWith('seconds')), 'secondsLeft']
    : names;
  return (
    <div dir={labels.direction} {...partProps('hud', props)}>
      {shown.map((name) => (
        <HudValue key={name} name={name} />
      ))}
      {best && (
        <Stat
          name="best"
          className="rpa-spare"
          label={labels.best}
          text={formatResult(labels.locale, best, rules.isRace)}
        />
      )}
      {props.children}
    </div>
  );
}
