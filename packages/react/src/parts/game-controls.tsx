import { unlockAudio } from '@arcade/runtime/sound/context';
import { isLive, isMuted } from '@arcade/runtime/store/selectors';
import type { HTMLAttributes, ReactElement } from 'react';
import { useHandle, useSession } from '../context';
import { useSessionState } from '../use-game-state';
import { Button, ICONS } from './button';
import { partProps } from './part';
import { RestartButton } from './restart-button';
import { TouchPad } from './touch-pad';

function toggleFullscreen(root: HTMLElement): void {
  const change = root.matches(':fullscreen')
    ? root.ownerDocument.exitFullscreen()
    : root.requestFullscreen();
  // A refusal leaves the game as it is.
  change.catch(() => {});
}

/** The mute, pause, fullscreen and restart buttons, and the on-screen buttons for touch. */
export function GameControls(props: HTMLAttributes<HTMLDivElement>): ReactElement {
  const session = useSession();
  const { setMuted } = useHandle();
  const [live, muted, labels, { root, canFillScreen, isFullScreen }] = useSessionState(
    session,
    (state) => [isLive(state), isMuted(state), state.settings.labels, state.environment] as const,
  );
  const fullscreen = isFullScreen ? 'exitFullscreen' : 'fullscreen';
  // They run from the card's corner, and only the last ones come and go, so that none ever moves.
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
            setMuted(!muted);
          }}
        />
        <Button
          part="pause"
          label={labels.pause}
          icon={ICONS.pause}
          disabled={!live}
          onPress={() => session.dispatch({ type: 'pause', by: 'player' })}
        />
        {canFillScreen && (
          <Button
            part="fullscreen"
            className={live && !isFullScreen ? 'rpa-spare' : ''}
            label={labels[fullscreen]}
            icon={ICONS[fullscreen]}
            onPress={() => toggleFullscreen(root!)}
          />
        )}
        {live && <RestartButton />}
        {props.children}
      </div>
      <TouchPad />
    </>
  );
}
