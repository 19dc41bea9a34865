import { delay } from '@arcade/runtime/loop/scheduler';
import { useEffect, useState, type ReactElement } from 'react';
import { useHandle, useSession } from '../context';
import { useSessionState } from '../use-game-state';
import { Button, ICONS } from './button';

/** How long the first press waits for the second. */
const ARMED_MS = 3000;

/** Restart in mid-run, as a tool or with its label as `text`. It takes a second press, and a double click is not deliberate enough. */
export function RestartButton({ text }: { text?: boolean }): ReactElement {
  const { restart } = useHandle();
  const [labels, scheduler] = useSessionState(
    useSession(),
    ({ settings, environment }) => [settings.labels, environment.scheduler] as const,
  );
  const [isArmed, setIsArmed] = useState(false);
  useEffect(
    () => (isArmed && scheduler ? delay(scheduler, ARMED_MS, () => setIsArmed(false)) : undefined),
    [isArmed, scheduler],
  );

  function press(clicks: number): void {
    if (isArmed && clicks === 2) return;
    setIsArmed(!isArmed);
    if (isArmed) restart();
  }

  return (
    <>
      <Button
        part="restart"
        className={`${text ? '' : 'rpa-spare'}${isArmed ? ' rpa-primary' : ''}`}
        data-armed={isArmed ? '' : undefined}
        label={labels.restart}
        icon={text ? undefined : ICONS.restart}
        text={text}
        stays={!isArmed}
        onPress={press}
      />
      {isArmed && (
        <span className="rpa-tip rpa-badge rpa-primary" role="alert">
          {labels.confirmRestart}
        </span>
      )}
    </>
  );
}
