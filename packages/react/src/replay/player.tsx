import type { OpenReplay } from '@arcade/engine/replay/read';
import type { GameTypes } from '@arcade/engine/rules';
import { createDeck } from '@arcade/runtime/deck';
import type { GameDefinition } from '@arcade/runtime/definition';
import { sessionOf } from '@arcade/runtime/handle';
import type { GameOptions } from '@arcade/runtime/props';
import { useRef, useState, type HTMLAttributes, type ReactElement } from 'react';
import { adoptStyles } from '../adopt-styles';
import { GameCanvas } from '../parts/game-canvas';
import { GameHud } from '../parts/game-hud';
import { Shell } from '../parts/shell';
import { useBrowserEffect } from '../use-browser-effect';
import { useGame } from '../use-game';
import { useSessionState } from '../use-game-state';
import { DeckBar } from './deck-bar';
import replayCss from './replay.css?inline';

interface PlayerProps {
  definition: GameDefinition;
  opened: OpenReplay;
  options: GameOptions<GameTypes>;
  autoPlay: boolean;
  root: HTMLAttributes<HTMLDivElement>;
  onFail(error: unknown): void;
}

/** Plays one replay that is known to fit its game. */
export function Player({
  definition,
  opened,
  options,
  autoPlay,
  root,
  onFail,
}: PlayerProps): ReactElement {
  const [wantsPlay, setWantsPlay] = useState<boolean | null>(null);
  const [isCalm, setIsCalm] = useState(false);
  const paused = !(wantsPlay ?? (autoPlay && !isCalm));
  const game = useGame(definition, {
    ...options,
    seed: opened.header.seed,
    paused,
    onError: onFail,
  });
  const session = sessionOf(game);
  const [deck] = useState(() => createDeck(session, opened, onFail));
  const [labels, outcome, reducedMotion] = useSessionState(
    session,
    (state) =>
      [
        state.settings.labels,
        state.finished && opened.header.result.outcome,
        state.reducedMotion,
      ] as const,
  );
  if (reducedMotion !== isCalm) setIsCalm(reducedMotion);
  const rootRef = useRef<HTMLDivElement>(null);

  useBrowserEffect(() => {
    adoptStyles(rootRef.current!, replayCss);
    return deck.mount();
  }, [deck]);

  function toggle(): void {
    if (outcome) deck.seek(0);
    setWantsPlay(paused || !!outcome);
  }

  return (
    <Shell
      role="group"
      aria-label={labels.replay}
      {...root}
      data-state={outcome ? 'over' : paused ? 'paused' : 'playing'}
      game={game}
      rootRef={rootRef}
      extras="bar"
    >
      <GameHud />
      <div className="rpa-tools rpa-outcome" role="status">
        {outcome && (
          <span className="rpa-badge rpa-primary" data-part="result">
            {labels[outcome]}
          </span>
        )}
      </div>
      <GameCanvas />
      <DeckBar deck={deck} isPlaying={!paused && !outcome} onToggle={toggle} />
    </Shell>
  );
}
