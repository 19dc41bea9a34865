import type { LiveRun } from '@arcade/engine/live-run';
import type { GameTypes } from '@arcade/engine/rules';
import type { Session } from '../session';
import { errorOf, isUnderWay } from '../store/selectors';

/** Queues the host's callbacks for each difference between the state and what the host last knew. */
export function callHostOnChanges<T extends GameTypes>(session: Session<T>): void {
  const { hostCalls } = session;
  let known = { ...session.selectGameState(session.state), status: 'ready' };
  let knownScore = known.hud.score;
  let knownError: string | undefined;
  let startedRun: LiveRun<T> | undefined;

  session.eventListeners.add((event) => hostCalls.add(() => session.props.onEvent?.(event)));
  session.store.subscribe((state) => {
    if (!state.environment.isMounted) return;
    const [{ live, source }] = state.runs;
    const gameState = session.selectGameState(state);
    const { status, result } = gameState;
    const score = source.is === 'player' ? state.hud.score : knownScore;
    const error = errorOf(state);
    const isOwnRun = source.is === 'player' && source.origin !== 'saved';

    // Errors are told apart by message: a host that renders on each report would else never stop.
    if (error && error.message !== knownError) hostCalls.report(error);
    if (isOwnRun && isUnderWay(state) && live !== startedRun) {
      startedRun = live;
      hostCalls.add(() => session.props.onStart?.({ seed: live.seed }));
    }
    if (score !== knownScore) hostCalls.add(() => session.props.onScoreChange?.(score));
    if (status !== known.status) hostCalls.add(() => session.props.onStatusChange?.(status));
    if (result && result !== known.result) hostCalls.add(() => session.props.onGameOver?.(result));
    known = gameState;
    knownScore = score;
    knownError = error?.message;
  });
}
