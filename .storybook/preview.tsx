import type { Decorator, Preview } from '@storybook/react-vite';
import { addons } from 'storybook/preview-api';
import { locales, themes } from '../stories/support/choices';
import { inPlace } from '../stories/support/controls';
import { VALUES_IN_USE, valuesInUse } from '../stories/support/values-in-use';
import { schemeOf } from './look';
import './preview.css';

/** Hands the toolbar's theme and locale to the story, unless it has its own. */
const withToolbar: Decorator = (Story, { args, globals }) => {
  document.documentElement.style.colorScheme = schemeOf(globals.scheme);
  const chosen = { theme: themes[globals.theme], labels: locales[globals.locale] };
  const given = Object.entries(chosen).filter(([name, value]) => value && !args[name]);
  return <Story args={{ ...args, ...Object.fromEntries(given) }} />;
};

/** Tells the Controls panel, which is in the outer page, what each control should show. */
const withValuesInUse: Decorator = (Story, { id, args, argTypes }) => {
  addons.getChannel().emit(VALUES_IN_USE, id, valuesInUse(argTypes, args));
  return <Story />;
};

const languageOf = (tag: string): string | undefined =>
  new Intl.DisplayNames(tag, { type: 'language' }).of(tag);

const preview: Preview = {
  decorators: [withToolbar, withValuesInUse],
  argTypesEnhancers: [inPlace],
  initialGlobals: { theme: 'default', locale: 'en', scheme: 'system' },
  globalTypes: {
    theme: {
      description: 'The theme of the games',
      toolbar: {
        icon: 'paintbrush',
        dynamicTitle: true,
        items: ['default', ...Object.keys(themes)].map((value) => ({
          value,
          title: value === 'default' ? 'Default theme' : value,
        })),
      },
    },
    locale: {
      description: 'The language of the games',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: [
          { value: 'en', title: 'English' },
          ...Object.entries(locales).map(([value, { locale }]) => ({
            value,
            title: languageOf(locale),
          })),
        ],
      },
    },
    scheme: {
      description: 'A light or a dark page',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'system', title: 'System', icon: 'mirror' },
          { value: 'light', title: 'Light', icon: 'sun' },
          { value: 'dark', title: 'Dark', icon: 'moon' },
        ],
      },
    },
  },
  parameters: {
    a11y: { test: 'error' },
    controls: { disableSaveFromUI: true },
    docs: {
      renderer: async () => (await import('./docs-renderer')).createRenderer(),
      codePanel: true,
    },
    options: {
      storySort: {
        order: [
          'Welcome',
          'Games',
          ['Tetris', 'Snake', 'Breakout', 'CatchBall', 'Themes', 'Common props'],
          'Recipes',
          [
            '404 page',
            'Loading screen',
            'Branded campaign',
            'Daily seed',
            'Challenge link',
            'Own layout',
            'Own canvas',
            'Wall of demos',
          ],
          'Workshop',
          'Manual',
          [
            'Readme',
            'Props',
            'Tetris',
            'Snake',
            'Breakout',
            'Catch ball',
            'Theming',
            'Embedding',
            'Jest',
            'Replays',
            'Contests',
            'Own games',
          ],
        ],
      },
    },
  },
};

export default preview;
