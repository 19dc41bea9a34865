import { unlockAudio } from '@arcade/runtime/sound/context';
import { isLive } from '@arcade/runtime/state';
import type { HTMLAttributes, ReactElement } from 'react';
import { useSession } from '../context';
import { useSessionState } from '../use-game-state';
import { Button, ICONS } from './button';
import { partProps } from './part';
import { TouchPad } from './touch-pad';

function toggleFullscreen(root: HTMLElement): void {
  const change = root.matches(':fullscreen')
    ? root.ownerDocument.exitFullscreen()
    : root.requestFullscreen();
  // A refusal leaves the game as it is.
  change.catch(() => {});
}

/** The pause, restart, mute and fullscreen buttons, and the on-screen buttons for touch. */
export function GameControls(props: HTMLAttributes<HTMLDivElement>): ReactElement {
  const session = useSession();
  const [live, muted, labels, canFillScreen] = useSessionState(
    session,
    ({ shown, settings, canFillScreen }) =>
      [isLive(shown.status), shown.muted, settings.labels, canFillScreen] as const,
  );
  return (
    <>
      <div {...partProps('tools', props)}>
        <Button
          part="mute"
          label={muted ? labels.unmute : labels.mute}
          icon={muted ? ICONS.muted : ICONS.sound}
          stays
          onPress={() => {
            if (muted) unlockAudio();
            session.setMuted(!muted);
          }}
        />
        {canFillScreen && (
          <Button
            part="fullscreen"
            className={live ? 'rpa-spare' : ''}
            label={labels.fullscreen}
            icon={ICONS.fullscreen}
            onPress={() => toggleFullscreen(session.root!)}
          />
        )}
        {live && (
          <>
            <Button
              part="restart"
              className="rpa-spare"
              label={labels.restart}
              icon={ICONS.restart}
              onPress={session.restart}
            />
            <Button part="pause" label={labels.pause} icon={ICONS.pause} onPress={session.pause} />
          </>
        )}
      </div>
      <TouchPad />
    </>
  );
}
