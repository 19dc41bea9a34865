import { create, type ThemeVars } from 'storybook/theming';

/** The scheme that the toolbar's choice comes to. */
export function schemeOf(choice: unknown): 'light' | 'dark' {
  if (choice === 'light' || choice === 'dark') return choice;
  return matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
}

const shared = {
  brandTitle: 'React Pocket Arcade',
  brandUrl: './',
  brandTarget: '_self',
  appBorderRadius: 8,
};

/** Storybook's own colours, to match the games'. */
export const looks: Record<'light' | 'dark', ThemeVars> = {
  light: create({
    ...shared,
    base: 'light',
    colorSecondary: '#5b4be0',
    barSelectedColor: '#5b4be0',
    appBg: '#f6f5fd',
  }),
  dark: create({
    ...shared,
    base: 'dark',
    colorSecondary: '#9a8cff',
    barSelectedColor: '#9a8cff',
    appBg: '#17161f',
    appContentBg: '#111018',
    appPreviewBg: '#111018',
    barBg: '#17161f',
  }),
};
