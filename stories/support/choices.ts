import type { Theme } from 'react-pocket-arcade';
import * as allLocales from 'react-pocket-arcade/locales';
import * as allThemes from 'react-pocket-arcade/themes';

/** The themes, by the names of their exports. */
export const themes: Record<string, Theme> = { ...allThemes };

/** The locales, by the names of their exports. English needs no import, so it is left out. */
export const locales: Record<string, typeof allLocales.en> = Object.fromEntries(
  Object.entries(allLocales).filter(([name]) => name !== 'en'),
);
