import type { GameTypes } from '@arcade/engine/rules';
import type { Hud } from '@arcade/engine/run';
import type { ReplayController } from '@arcade/runtime/replay/controller';
import type { GameHandle } from '@arcade/runtime/state';

/** Where a replay stands. */
export interface ReplayState<T extends GameTypes = GameTypes> {
  status: 'playing' | 'paused' | 'over';
  hud: Hud<T>;
  /** The position and the length, in whole seconds. */
  second: number;
  seconds: number;
  speed: number;
}

/** Controls one `ReplayPlayer`. */
export interface ReplayHandle<T extends GameTypes = GameTypes> {
  /** Plays on, or from the start if the end has been reached. */
  play(): void;
  pause(): void;
  /** Plays from the start. */
  restart(): void;
  /** Goes to this many seconds from the start. A long way takes a moment. */
  seek(seconds: number): void;
  /** From 0.5 to 8 times real time. */
  setSpeed(speed: number): void;
  getState(): ReplayState<T>;
  /** A plain copy of the field. */
  inspect(): T['inspection'];
}

export function createReplayHandle(
  game: GameHandle,
  controller: ReplayController<GameTypes>,
): ReplayHandle {
  return {
    play: () => controller.play(),
    pause: () => controller.pause(),
    restart() {
      controller.seek(0);
      controller.play();
    },
    seek: (seconds) => controller.seek(seconds),
    setSpeed: (speed) => controller.setSpeed(speed),
    getState() {
      const { status, hud } = game.getState();
      const { second, speed } = controller.controls.getState();
      const isKnown = status === 'playing' || status === 'over';
      return {
        status: isKnown ? status : 'paused',
        hud,
        second,
        seconds: controller.seconds,
        speed,
      };
    },
    inspect: game.inspect,
  };
}
