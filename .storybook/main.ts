import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { alias } from '../scripts/aliases.mjs';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.mdx', '../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: {
    backgrounds: false,
    changeDetection: false,
    menuOnboardingChecklist: false,
    outline: false,
    measure: false,
    sidebarOnboardingChecklist: false,
  },
  typescript: {
    // Only the type checker can follow a game's props to their JSDoc.
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['packages/*/src/component.ts'],
      shouldRemoveUndefinedFromOptional: true,
      // A game takes every attribute of a div, and those would bury its own props.
      propFilter: ({ name, declarations = [] }) =>
        ['id', 'className', 'style', 'ref'].includes(name) ||
        !declarations.some(({ fileName }) => fileName.includes('@types/react')),
    },
  },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      resolve: { alias },
      build: {
        // For older browsers `light-dark()` is rewritten, and then ignores the toolbar.
        cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
        // 'use client' means nothing here.
        rolldownOptions: { checks: { moduleLevelDirective: false } },
      },
    }),
};

export default config;
