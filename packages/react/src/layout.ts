import { windowOf, type Cleanup } from '@arcade/runtime/cleanup';

// These match the stylesheet: the room that the card takes around the field, in CSS pixels.
const PADDING = 16;
const GAP = 8;
const BUTTON = 44;
const UNDER_HUD = 6;
const BOTTOM_BAR = 60;
const TOUCH_PANEL = 148;
// These grow with the browser's text size, so they are in em.
const HUD_HEIGHT = 2.375;
const HUD_WIDTH = 7;
/** The smallest card that holds the bars and a screen, where the box allows it. */
const MIN_WIDTH = 20.625;
const MIN_HEIGHT = 20;
/** Side panels are taken only for a clearly larger field. */
const WIDE_MARGIN = 1.04;

/** What a card holds beyond the field and the HUD: on-screen buttons, or a replay's bar. */
export type Extras = 'none' | 'buttons' | 'bar';

/** The height that the server's HTML keeps for the bars, beyond the field. */
export const RESERVED_HEIGHT = 130;

/** The width of the spacer that keeps the field's room: all there is, up to what the viewport's height allows. */
export function spacerWidth(ratio: number): string {
  return `min(100%, ${ratio.toFixed(3)} * clamp(130px, 94svh - ${RESERVED_HEIGHT}px, 490px))`;
}

/** Fits the card inside the root, with its panels beside the field or above and below it. */
export function fitFrame(frame: HTMLElement, ratio: number, extras: Extras): Cleanup {
  const root = frame.parentElement!;
  const win = windowOf(root);

  function fit(): void {
    const { clientWidth: width, clientHeight: height } = root;
    const fieldWidth = ([x, y]: number[]): number => Math.min(width - x, (height - y) * ratio);
    const em = parseFloat(win.getComputedStyle(frame).fontSize) || 0;
    const topBar = Math.max(BUTTON, HUD_HEIGHT * em) + UNDER_HUD;
    const sidePanels =
      extras === 'buttons'
        ? Math.max(TOUCH_PANEL, HUD_WIDTH * em) + TOUCH_PANEL
        : HUD_WIDTH * em + BUTTON;
    const stacked = [PADDING, PADDING + topBar + (extras === 'none' ? 0 : BOTTOM_BAR)];
    const wide = [PADDING + 2 * GAP + sidePanels, PADDING];
    const isWide = extras !== 'bar' && fieldWidth(wide) > fieldWidth(stacked) * WIDE_MARGIN;
    const around = isWide ? wide : stacked;
    const field = fieldWidth(around);
    frame.dataset.layout = isWide ? 'wide' : 'stacked';
    frame.style.width = `${Math.floor(Math.min(width, Math.max(MIN_WIDTH * em, field + around[0])))}px`;
    frame.style.height = `${Math.floor(Math.min(height, Math.max(MIN_HEIGHT * em, field / ratio + around[1])))}px`;
  }

  fit();
  const observer = win.ResizeObserver && new win.ResizeObserver(fit);
  observer?.observe(root);
  return () => {
    observer?.disconnect();
    frame.style.width = frame.style.height = frame.dataset.layout = '';
  };
}
