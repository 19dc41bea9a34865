import type { Deck } from '@arcade/runtime/deck';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../context';
import { formatNumber, formatTime } from '../format';
import { Button, ICONS } from '../parts/button';
import { useSessionState } from '../use-game-state';

const RATES = [1, 2, 4, 8, 0.5];

interface DeckBarProps {
  deck: Deck;
  isPlaying: boolean;
  onToggle(): void;
}

/** Play or pause, the seek bar and the speed. All are native controls, so they work by keyboard. */
export function DeckBar({ deck, isPlaying, onToggle }: DeckBarProps): ReactElement {
  const labels = useSessionState(useSession(), (state) => state.settings.labels);
  const { second, rate, seeking } = useStore(deck.store);
  const time = [second, deck.seconds].map((value) => formatTime(labels.locale, value)).join(' / ');
  const speed = `${formatNumber(labels.locale, rate)}×`;

  return (
    <div className="rpa-deck" data-part="deck">
      <Button
        part={isPlaying ? 'pause' : 'play'}
        className="rpa-primary"
        label={isPlaying ? labels.pause : labels.start}
        icon={isPlaying ? ICONS.pause : ICONS.play}
        onPress={onToggle}
      />
      <input
        type="range"
        className="rpa-seek"
        data-part="seek"
        aria-label={labels.replayPosition}
        aria-valuetext={time}
        aria-busy={seeking}
        max={deck.seconds}
        value={second}
        onChange={(event) => deck.seek(event.target.valueAsNumber)}
      />
      <span className="rpa-time rpa-spare" data-part="time" suppressHydrationWarning>
        {time}
      </span>
      <Button
        part="speed"
        className="rpa-rate"
        label={speed}
        aria-label={`${labels.replaySpeed} ${speed}`}
        text
        onPress={() => deck.setRate(RATES[(RATES.indexOf(rate) + 1) % RATES.length])}
      />
    </div>
  );
}
