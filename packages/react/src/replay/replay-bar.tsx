import type { GameTypes } from '@arcade/engine/rules';
import type { ReplayController } from '@arcade/runtime/replay/controller';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../context';
import { formatNumber, formatTime } from '../format';
import { Button, ICONS } from '../parts/button';
import { useSessionState } from '../use-game-state';

const SPEEDS = [0.5, 1, 2, 4, 8];

interface ReplayBarProps {
  controller: ReplayController<GameTypes>;
  isPlaying: boolean;
}

/** Play or pause, the seek bar and the speed. All are native controls, so they work by keyboard. */
export function ReplayBar({ controller, isPlaying }: ReplayBarProps): ReactElement {
  const { labels, paused } = useSessionState(useSession(), (state) => state.settings);
  const { second, speed, isSeeking } = useStore(controller.controls);
  const time = [second, controller.seconds].map((at) => formatTime(labels.locale, at)).join(' / ');
  const times = `${formatNumber(labels.locale, speed)}×`;

  return (
    <div className="rpa-deck" data-part="deck">
      <Button
        part={isPlaying ? 'pause' : 'play'}
        className="rpa-primary"
        label={isPlaying ? labels.pause : labels.start}
        icon={isPlaying ? ICONS.pause : ICONS.play}
        disabled={paused}
        onPress={() => (isPlaying ? controller.pause() : controller.play())}
      />
      <input
        type="range"
        className="rpa-seek"
        data-part="seek"
        aria-label={labels.replayPosition}
        aria-valuetext={time}
        aria-busy={isSeeking}
        max={controller.seconds}
        value={second}
        onChange={(event) => controller.seek(event.target.valueAsNumber)}
      />
      <span className="rpa-time" data-part="time" suppressHydrationWarning>
        {time}
      </span>
      <Button
        part="speed"
        className="rpa-rate"
        label={times}
        aria-label={`${labels.replaySpeed} ${times}`}
        text
        onPress={() => controller.setSpeed(SPEEDS.find((next) => next > speed) ?? SPEEDS[0])}
      />
    </div>
  );
}
