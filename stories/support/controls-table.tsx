import { DocsContext, PureArgsTable } from '@storybook/addon-docs/blocks';
import type { Args } from '@storybook/react-vite';
import { useContext, useEffect, useState, type ReactElement } from 'react';
import {
  RESET_STORY_ARGS,
  STORY_ARGS_UPDATED,
  UPDATE_STORY_ARGS,
} from 'storybook/internal/core-events';
import { showValues, valuesInUse } from './values-in-use';

/** Storybook's `Controls` block for a page's first story, with the value in use in each unset control. */
export function ControlsTable(): ReactElement {
  const context = useContext(DocsContext);
  const { channel } = context;
  const [story] = context.componentStories();
  const { id: storyId, argTypes } = story;
  const [args, setArgs] = useState(() => context.getStoryContext(story).unmappedArgs as Args);

  useEffect(() => {
    function follow(update: { storyId: string; args: Args }): void {
      if (update.storyId === storyId) setArgs(update.args);
    }
    channel.on(STORY_ARGS_UPDATED, follow);
    return () => channel.off(STORY_ARGS_UPDATED, follow);
  }, [channel, storyId]);

  return (
    <PureArgsTable
      rows={showValues(argTypes, valuesInUse(argTypes, args))}
      args={args}
      updateArgs={(updatedArgs) => channel.emit(UPDATE_STORY_ARGS, { storyId, updatedArgs })}
      resetArgs={(argNames) => channel.emit(RESET_STORY_ARGS, { storyId, argNames })}
    />
  );
}
