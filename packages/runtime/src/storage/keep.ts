import type { GameTypes } from '@arcade/engine/rules';
import { all, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { keepBest } from './keep-best';
import { RunKeeper } from './keep-run';

/** Keeps one player's best results and unfinished runs. */
export function keep<T extends GameTypes>(session: Session<T>, storageKey: string): Cleanup {
  // The run goes first: removing a finished one makes room for its result in a full store.
  return all(new RunKeeper(session, storageKey).attach(), keepBest(session, storageKey));
}
