import type { API } from 'storybook/manager-api';

const SIDEBAR = 250;
/** A window this wide holds the sidebar, a game and the panel side by side. */
const THREE_COLUMNS = '(min-width: 1100px)';
const UPRIGHT = '(orientation: portrait)';

interface Layout {
  navSize: number;
  panelPosition: 'bottom' | 'right';
  bottomPanelHeight: number;
  rightPanelWidth: number;
}

/** Places the sidebar and the panel so that they leave room to play. Under 600 px, Storybook does. */
export function layoutForWindow(): Layout {
  const [isWide, isUpright] = [THREE_COLUMNS, UPRIGHT].map((query) => matchMedia(query).matches);
  return {
    navSize: isWide || isUpright ? SIDEBAR : 0,
    panelPosition: isUpright ? 'bottom' : 'right',
    bottomPanelHeight: Math.round(innerHeight * 0.38),
    rightPanelWidth: Math.round(Math.min(Math.max(innerWidth / 3, 340), 510)),
  };
}

/** Fits the layout now, since Storybook restores that of another window, and when a device is turned. */
export function keepLayoutFitted(api: API): void {
  function fit(): void {
    const { panelPosition, ...sizes } = layoutForWindow();
    api.togglePanelPosition(panelPosition);
    api.setSizes(sizes);
  }
  fit();
  for (const query of [THREE_COLUMNS, UPRIGHT]) matchMedia(query).addEventListener('change', fit);
}
