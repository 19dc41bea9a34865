import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import { useLayoutEffect, type PropsWithChildren, type ReactElement } from 'react';
import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import { looks, schemeOf } from './look';

/** Dresses a docs page in the toolbar's scheme. Storybook renders it afresh when that changes. */
export function DocsFrame(props: PropsWithChildren<DocsContainerProps>): ReactElement {
  // A page with no story has no other way to the toolbar's values.
  const [latest] = props.context.channel.last(GLOBALS_UPDATED) ?? [];
  const scheme = schemeOf(latest?.globals.scheme);
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = scheme;
  }, [scheme]);
  return <DocsContainer {...props} theme={looks[scheme]} />;
}
