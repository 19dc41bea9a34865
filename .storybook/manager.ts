import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import { addons } from 'storybook/manager-api';
import { looks, schemeOf } from './look';

addons.setConfig({
  theme: looks[schemeOf('system')],
  // Every key belongs to whoever is playing.
  ui: { enableShortcuts: false },
  layout: { navSize: 250, panelPosition: 'right', rightPanelWidth: 510 },
  layoutCustomisations: {
    showPanel: ({ storyId }, usual) => usual && !storyId?.startsWith('welcome'),
  },
});

addons.register('arcade/scheme', (api) => {
  api.on(GLOBALS_UPDATED, ({ globals }) =>
    api.setOptions({ theme: looks[schemeOf(globals.scheme)] }),
  );
});
