import { DocsRenderer } from '@storybook/addon-docs';
import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import { useEffect, useLayoutEffect, useState } from 'react';
import type { PropsWithChildren, ReactElement } from 'react';
import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import { looks, schemeOf } from './look';

type Update = { globals: { scheme?: string } };

/** Dresses a docs page in the toolbar's scheme. */
function Container(props: PropsWithChildren<DocsContainerProps>): ReactElement {
  const { channel } = props.context;
  const [update, setUpdate] = useState<Update | undefined>(channel.last(GLOBALS_UPDATED)?.[0]);
  const scheme = schemeOf(update?.globals.scheme);
  useEffect(() => {
    channel.on(GLOBALS_UPDATED, setUpdate);
    return () => channel.off(GLOBALS_UPDATED, setUpdate);
  }, [channel]);
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = scheme;
  }, [scheme]);
  return <DocsContainer {...props} theme={looks[scheme]} />;
}

/**
 * Renders a docs page once. Storybook would mount it afresh with each change in the toolbar, which
 * ends every run on it and can lose the controls' values. The stories follow the toolbar anyway.
 */
export function createRenderer(): object {
  const renderer = new DocsRenderer();
  let rendered: Promise<void> | undefined;
  const render: typeof renderer.render = (context, parameters, element) =>
    (rendered ??= renderer.render(context, { ...parameters, container: Container }, element));
  return { ...renderer, render };
}
