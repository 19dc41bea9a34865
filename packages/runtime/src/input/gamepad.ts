import type { GameTypes } from '@arcade/engine/rules';
import { all, type Cleanup } from '../cleanup';
import { NEVER, NEXT_FRAME } from '../loop/scheduler';
import type { Session } from '../session';
import { unlockAudio } from '../sound/context';
import { during } from '../store/during';
import { isLive, isMuted } from '../store/selectors';
import type { State } from '../store/state';
import type { StartButton } from './start-button';

// Positions in the standard gamepad mapping.
const A = 0;
const START = 9;
const UP = 12;
const LIKE_KEYS: Record<string, number> = {
  Space: A,
  ArrowUp: UP,
  ArrowDown: 13,
  ArrowLeft: 14,
  ArrowRight: 15,
};
const STICK_THRESHOLD = 0.5;

/** The axes that have been seen at the centre, as `<pad>:<axis>`. */
type Centred = Set<string>;

/** On a pad of unknown layout, an axis may be a pedal or a trigger that rests at one end. */
function leanOf({ mapping, index, axes }: Gamepad, axis: number, centred: Centred): number {
  const name = `${index}:${axis}`;
  if (Math.abs(axes[axis]) < STICK_THRESHOLD) centred.add(name);
  return mapping === 'standard' || centred.has(name) ? axes[axis] : 0;
}

/** The buttons that are down on any pad. The left stick counts as the arrow that it leans most to. */
function pressedButtons(pads: Gamepad[], centred: Centred): Set<number> {
  const pressed = new Set<number>();
  for (const pad of pads) {
    pad.buttons.forEach((button, index) => button.pressed && pressed.add(index));
    const [x, y] = [leanOf(pad, 0, centred), leanOf(pad, 1, centred)];
    const isSideways = Math.abs(x) > Math.abs(y);
    const lean = isSideways ? x : y;
    if (Math.abs(lean) > STICK_THRESHOLD)
      pressed.add(UP + (isSideways ? 2 : 0) + (lean > 0 ? 1 : 0));
  }
  return pressed;
}

function actionOf<T extends GameTypes>(state: State<T>, button: number): T['action'] | undefined {
  const { gamepad, keys } = state.presentation;
  return state.runs[0].live.rules.actions.find((action) =>
    (gamepad ? gamepad[action] : keys[action]?.map((code) => LIKE_KEYS[code]))?.includes(button),
  );
}

/** Reads the pads on every frame, until the last one is gone. */
export function pollGamepads<T extends GameTypes>(
  session: Session<T>,
  startButton: StartButton<T>,
  getPads: () => Gamepad[],
): Cleanup {
  const { scheduler } = session.state.environment;
  const centred: Centred = new Set();
  let down = new Set<number>();
  let isStopped = false;

  const starts = (button: number): boolean => button === A || button === START;
  const hold = (button: number): void =>
    session.player.hold(`pad:${button}`, actionOf(session.state, button) ?? null);

  function press(button: number): void {
    const { state } = session;
    const isTooSoon = !!actionOf(state, button) && startButton.noteHit(button);
    if (!isMuted(state)) unlockAudio();
    if (isLive(state) && button === START) session.dispatch({ type: 'pause', by: 'player' });
    else if (isLive(state)) hold(button);
    else if (button === START && state.phase.is === 'paused') startButton.press(false);
    else if (starts(button) && startButton.isOnShow()) startButton.press(isTooSoon);
  }

  function change(pressed: Set<number>): void {
    const before = down;
    // A button that is new in this frame is pressed below, so a run that starts meanwhile must not hold it too.
    down = new Set([...before].filter((button) => pressed.has(button)));
    for (const button of before)
      if (!pressed.has(button)) session.player.hold(`pad:${button}`, null);
    for (const button of pressed) if (!before.has(button)) press(button);
    down = pressed;
  }

  function poll(): void {
    const pads = getPads();
    change(pressedButtons(pads, centred));
    if (pads.length && !isStopped) scheduler?.set(poll, NEXT_FRAME);
  }

  scheduler?.set(poll, NEXT_FRAME);
  return all(
    during(
      session.store,
      (state) => isLive(state) && state.runs[0].live,
      () => down.forEach((button) => starts(button) || hold(button)),
    ),
    () => {
      isStopped = true;
      scheduler?.set(poll, NEVER);
      change(new Set());
    },
  );
}
