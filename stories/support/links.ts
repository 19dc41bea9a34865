import type { MouseEvent } from 'react';
import { NAVIGATE_URL } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

/** The props of a link to another page of this Storybook, which a plain click opens with no reload. */
export function linkTo(path: string): { href: string; onClick(event: MouseEvent): void } {
  return {
    href: `./?path=${path}`,
    onClick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey || window === parent) return;
      event.preventDefault();
      addons.getChannel().emit(NAVIGATE_URL, `?path=${path}`);
    },
  };
}
