import { LiveRun } from '@arcade/engine/live-run';
import { checkSeed, type Seed } from '@arcade/engine/random';
import type { GameTypes, Result, Rules } from '@arcade/engine/rules';
import type { Hud } from '@arcade/engine/run';
import { beats } from './best';
import { createConfigReader, type Config } from './config';
import type { GameDefinition } from './definition';
import { focusForPlay } from './input/focus';
import { createHeld } from './input/held';
import { createLoop, type Drive } from './loop';
import { createOutbox, toError } from './outbox';
import type { GameSettings } from './props';
import { createPublisher } from './publisher';
import { NEVER } from './scheduler';
import type { Paint, Session } from './session';
import { isIdle, isLive, isUnderWay, type GameResult, type GameState, type Status } from './state';
import type { Details, Facts } from './store';

const COUNT_FROM = 3;
const COUNT_MS = 350;
const NO_FACTS: Facts = {
  engaged: false,
  away: false,
  reducedMotion: false,
  touch: false,
  canFillScreen: false,
};

/** Stands in for rules that throw before there is a first run, so that the error has a box to show in. */
const BLANK_RULES: unknown = { actions: [], create: () => ({ score: 0 }) };

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export function createSession<T extends GameTypes>(
  definition: GameDefinition<T>,
  initialProps: GameSettings<T>,
): Session<T> {
  const { rules } = definition;
  const readConfig = createConfigReader(definition);
  const outbox = createOutbox(() => session.props.onError);
  const bests = new Map<string, Result>();
  const events: T['event'][] = [];
  const emit = (event: T['event']): void => void events.push(event);
  const details = { ...NO_FACTS, count: 0, finished: false } as Details<T>;
  const loop = createLoop<T>({
    paint: (fraction, now) => (failure ? undefined : paint?.(events, fraction, now)),
    publish,
    fail,
  });
  const held = createHeld<T>(loop, () => (status() === 'playing' ? details.run : undefined));

  let config: Config<T> = readConfig(initialProps, false);
  let drive: Drive<T>;
  let paint: Paint<T> | undefined;
  let phase: Exclude<Status, 'error'> = 'ready';
  let result: GameResult | null = null;
  let failure: Error | null = null;
  let muted = config.settings.defaultMuted ?? true;
  let isTellingMuted = false;
  let mounted = false;
  /** The run on show only stands in for the first render, which must be the same on the server. */
  let isStandIn = config.settings.seed === undefined;
  let autoStarted = false;
  /** Only the `paused` prop has stopped the run, so its end resumes it. */
  let onlyHeld = false;
  /** The player has left since asking for a run, whose seed may still be on its way. */
  let hasLeft = false;
  /** The run on show is a saved one that the player has not taken up yet. */
  let isOffered = false;
  let countAt = 0;
  let hud: Hud<T>;
  /** Something besides the run has changed since the store was last updated. */
  let isStale = false;

  const status = (): Status => (config.error || failure ? 'error' : phase);

  function shown(): GameState<T> {
    // Rules that have thrown are not asked again.
    if (!failure) hud = details.run.hud;
    return {
      status: status(),
      hud,
      result,
      best: bests.get(details.stage.rulesKey) ?? null,
      muted: config.settings.muted ?? muted,
    };
  }

  function publish(): void {
    const { run } = details;
    // Most wakes change nothing that React or the host can see.
    if (!isStale && !events.length && !run.result && publisher.shows(run.hud)) return;
    isStale = false;
    for (const event of events.splice(0))
      if (mounted && !drive.bot) {
        session.hear?.(event);
        outbox.add(() => session.props.onEvent?.(event));
      }
    details.finished = !!run.result;
    if (run.result && isUnderWay(phase)) finish(run.result);
    publisher.update(shown(), details);
    if (mounted) publisher.tell(!drive.bot);
    outbox.flush();
  }

  function refreshDetails(): void {
    details.settings = config.settings;
    details.error = config.error ?? failure;
    details.canRetry = !config.error;
  }

  function sync(facts?: Partial<Facts>): void {
    Object.assign(details, facts);
    refreshDetails();
    isStale = true;
    const now = status();
    loop.scheduler?.set(count, now === 'countdown' ? countAt : NEVER);
    loop.drive(
      drive,
      now === 'playing' || (now === 'demo' && !details.away && !config.settings.paused),
    );
  }

  function enter(next: typeof phase): void {
    phase = next;
    sync();
  }

  function show(next: Drive<T>): void {
    drive = next;
    details.run = next.run;
    details.isNewBest = onlyHeld = isOffered = false;
    result = failure = null;
    events.length = 0;
    held.clear();
  }

  function deal(seed: Seed = config.settings.seed ?? randomSeed()): void {
    show({ run: new LiveRun(rules, seed, config.stage.resolved, emit) });
    details.stage = config.stage;
    phase = 'ready';
  }

  function redeal(): void {
    isStandIn = false;
    try {
      deal();
    } catch (error) {
      fail(error);
    }
  }

  function fail(error: unknown): void {
    failure = toError(error);
    enter('over');
  }

  function finish(final: Result): void {
    const { run, stage } = details;
    const best = bests.get(stage.rulesKey);
    if (beats(final, best, stage.isRace)) {
      bests.set(stage.rulesKey, final);
      details.isNewBest = !!best;
    }
    result = { ...final, seed: run.seed, replay: run.replay() };
    session.lastBusyAt = loop.scheduler?.now() ?? 0;
    phase = 'over';
    onlyHeld = false;
  }

  function begin(): void {
    const { paused } = config.settings;
    onlyHeld = !!paused && !hasLeft;
    enter(paused || hasLeft || config.error ? 'paused' : 'playing');
  }

  function restart(): void {
    if (config.error) return;
    const { seed } = session.props;
    details.engaged = true;
    hasLeft = false;
    if (phase !== 'ready' || isStandIn) redeal();
    if (failure) return;
    if (typeof seed !== 'function') return begin();

    const waiting = drive;
    new Promise<Seed>((resolve) => resolve(seed()))
      .then((given) => {
        if (drive !== waiting) return;
        deal(checkSeed(given));
        begin();
      })
      .catch((error) => drive === waiting && fail(error));
    enter('loading');
  }

  function stop(byProp: boolean): void {
    if (!isLive(phase)) return;
    loop.catchUp();
    held.clear(details.run);
    onlyHeld = byProp;
    enter('paused');
  }

  function count(now: number): void {
    countAt = now + COUNT_MS;
    enter(--details.count ? 'countdown' : 'playing');
  }

  /** StrictMode takes effects down and puts them straight back, which must not pause anything. */
  function pauseIfGone(): void {
    queueMicrotask(() => (mounted && loop.scheduler) || session.leave());
  }

  try {
    deal(config.settings.seed ?? 0);
    hud = details.run.hud;
  } catch (error) {
    show({ run: new LiveRun(BLANK_RULES as Rules<T>, 0, config.stage.resolved) });
    details.stage = config.stage;
    hud = details.run.hud;
    failure = toError(error);
    phase = 'over';
  }
  refreshDetails();
  const publisher = createPublisher({ ...details, shown: shown() }, outbox, () => session.props);

  const session: Session<T> = {
    definition,
    store: publisher.store,
    subscribe: publisher.subscribe,
    details,
    loop,
    held,
    bests,
    props: initialProps,
    lastBusyAt: 0,
    emit,
    status,
    restart,
    sync,
    configure(props) {
      const last = config;
      session.props = props;
      config = readConfig(props, true);
      if (config === last) return;
      const { stage, settings, error } = config;
      const isOtherGame = stage !== last.stage || settings.seed !== last.settings.seed;
      const isNoLongerAsked = phase === 'loading' && typeof props.seed !== 'function';
      if (isOtherGame && (isIdle(phase) || isOffered || isNoLongerAsked)) redeal();
      if (error || settings.paused) stop(!error);
      else if (onlyHeld) {
        focusForPlay(session);
        session.resume();
      }
      if (last.error && !settings.storageKey) session.autoStart();
      sync();
      // Another key is another player. The old one has just saved their run, and keeps their bests.
      if (last.settings.storageKey && last.settings.storageKey !== settings.storageKey) {
        bests.clear();
        session.reset();
      }
    },
    mount() {
      mounted = true;
      if (isStandIn && phase === 'ready') redeal();
      sync();
      return () => {
        mounted = false;
        pauseIfGone();
      };
    },
    attach(scheduler, painter) {
      paint = painter;
      loop.attach(scheduler);
      sync();
      return () => {
        scheduler.set(count, NEVER);
        paint = undefined;
        loop.attach(undefined);
        pauseIfGone();
      };
    },
    autoStart() {
      if (autoStarted || !config.settings.autoStart || config.error) return;
      autoStarted = true;
      session.start();
    },
    start() {
      if (!isUnderWay(phase) && phase !== 'loading') restart();
    },
    pause() {
      onlyHeld = false;
      session.leave();
    },
    leave() {
      hasLeft = true;
      stop(false);
    },
    resume() {
      if (status() !== 'paused' || config.settings.paused) return;
      onlyHeld = isOffered = false;
      details.engaged = true;
      details.count = COUNT_FROM + 1;
      count(loop.scheduler?.now() ?? 0);
    },
    end() {
      if (!isUnderWay(phase)) return;
      loop.catchUp();
      details.run.end();
      sync();
    },
    reset() {
      redeal();
      sync();
    },
    adopt(next, nextPhase) {
      show(next);
      isOffered = nextPhase === 'paused';
      enter(nextPhase);
    },
    setMuted(next) {
      // A host may echo the change back, to keep several games in step.
      if (isTellingMuted || next === (config.settings.muted ?? muted)) return;
      muted = next;
      isTellingMuted = true;
      outbox.add(() => session.props.onMutedChange?.(next));
      outbox.add(() => (isTellingMuted = false));
      sync();
    },
  };
  return session;
}
