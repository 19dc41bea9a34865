import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import { addons } from 'storybook/manager-api';
import { showValues, VALUES_IN_USE } from '../stories/support/values-in-use';
import { keepLayoutFitted, layoutForWindow } from './layout';
import { looks, schemeOf } from './look';

addons.setConfig({
  theme: looks[schemeOf('system')],
  // Every key belongs to whoever is playing.
  ui: { enableShortcuts: false },
  layout: layoutForWindow(),
  layoutCustomisations: {
    showPanel: ({ storyId }, usual) => usual && !storyId?.startsWith('welcome'),
  },
});

addons.register('arcade/scheme', (api) => {
  api.on(GLOBALS_UPDATED, ({ globals }) =>
    api.setOptions({ theme: looks[schemeOf(globals.scheme)] }),
  );
});

addons.register('arcade/layout', keepLayoutFitted);

addons.register('arcade/values-in-use', (api) => {
  api.on(VALUES_IN_USE, (id: string, values: Record<string, unknown>) => {
    const story = api.getData(id);
    if (story?.type === 'story' && story.argTypes)
      void api.updateStory(id, { argTypes: showValues(story.argTypes, values) });
  });
});
