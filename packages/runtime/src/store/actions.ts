import type { Bot } from '@arcade/engine/bot';
import type { LiveRun } from '@arcade/engine/live-run';
import type { Seed } from '@arcade/engine/random';
import type { GameTypes, Result } from '@arcade/engine/rules';
import type { Hud } from '@arcade/engine/run';
import type { ReadProps } from '../props/reader';
import type { Environment, SessionRun } from './state';

/** Everything that can happen to a game. An action that does not fit the phase changes nothing. */
export type Action<T extends GameTypes> =
  // From React and the page.
  | { type: 'mount'; randomSeed: number }
  | { type: 'props'; props: ReadProps<T> }
  | { type: 'environment'; changes: Partial<Environment> }
  // From the player and the host's handle.
  | { type: 'start' }
  | { type: 'restart' }
  | { type: 'pause'; by: 'player' | 'host' }
  /** The player's attention went elsewhere. Unlike `pause`, it leaves a paused run as it is. */
  | { type: 'leave' }
  | { type: 'resume' }
  | { type: 'mute'; muted: boolean }
  | { type: 'stop-waiting' }
  // From timers and the seed request.
  | { type: 'count' }
  | { type: 'seed'; seed: Seed }
  | { type: 'fail'; by: 'game' | 'seed'; error: unknown }
  // From the loop.
  | { type: 'progress'; live: LiveRun<T>; hud: Hud<T>; result: Result<T> | null }
  // From storage.
  | { type: 'storage-read'; run?: SessionRun<T> }
  /** Another tab has played the paused run on, or finished it. */
  | { type: 'withdraw' }
  | { type: 'best'; key: string; result: Result<T> }
  // From the demo and the replay player.
  | { type: 'demo'; bot: Bot<T> }
  | { type: 'stop-demo'; forGood: boolean }
  | { type: 'replay'; rate: number; run?: SessionRun<T> };
