import type { GameTypes } from '@arcade/engine/rules';
import type { Cleanup } from '../cleanup';
import { NEVER, NEXT_FRAME } from '../scheduler';
import type { Session } from '../session';
import { isLive } from '../state';
import { proceed } from './proceed';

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

/** The buttons that are down on any pad. The left stick counts as the arrow that it leans most to. */
function pressedButtons(pads: Gamepad[]): Set<number> {
  const pressed = new Set<number>();
  for (const { buttons, axes } of pads) {
    buttons.forEach((button, index) => button.pressed && pressed.add(index));
    const [x, y] = axes;
    const isSideways = Math.abs(x) > Math.abs(y);
    const lean = isSideways ? x : y;
    if (Math.abs(lean) > STICK_THRESHOLD)
      pressed.add(UP + (isSideways ? 2 : 0) + (lean > 0 ? 1 : 0));
  }
  return pressed;
}

/** Reads the pads on every frame, until the last one is gone. */
export function pollGamepads<T extends GameTypes>(
  session: Session<T>,
  getPads: () => Gamepad[],
): Cleanup {
  const { details, definition, held } = session;
  const { scheduler } = session.loop;
  let last = new Set<number>();
  let isStopped = false;

  function actionOf(button: number): T['action'] | undefined {
    const { gamepad, keys } = details.stage;
    return definition.rules.actions.find((action) =>
      (gamepad ? gamepad[action] : keys[action]?.map((code) => LIKE_KEYS[code]))?.includes(button),
    );
  }

  function press(button: number): void {
    const action = actionOf(button);
    if (!isLive(session.status())) {
      if (button === A || button === START) proceed(session, false, !!action);
    } else if (button === START) session.pause();
    else if (action) held.set(`pad:${button}`, action);
  }

  function change(pressed: Set<number>): void {
    const before = last;
    last = pressed;
    for (const button of before) if (!pressed.has(button)) held.set(`pad:${button}`, null);
    for (const button of pressed) if (!before.has(button)) press(button);
  }

  function poll(): void {
    const pads = getPads();
    change(pressedButtons(pads));
    if (pads.length && !isStopped) scheduler?.set(poll, NEXT_FRAME);
  }

  scheduler?.set(poll, NEXT_FRAME);
  return () => {
    isStopped = true;
    scheduler?.set(poll, NEVER);
    change(new Set());
  };
}
