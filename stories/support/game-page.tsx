import { Canvas, Description, Stories, Title } from '@storybook/addon-docs/blocks';
import type { Parameters, StoryContext } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { ControlsTable } from './controls-table';
import { linkTo } from './links';
import { snippet } from './snippet';

function GamePage({ manual }: { manual: string }): ReactElement {
  return (
    <>
      <Title />
      <Description />
      <p>
        Change a control and the game and its code follow; a run under way keeps its rules. The{' '}
        <a {...linkTo(`/docs/manual-${manual}--docs`)}>manual</a> has the details.
      </p>
      <div className="game-page">
        <div className="game-page-stage">
          <Canvas sourceState="shown" />
        </div>
        <div className="game-page-controls">
          <ControlsTable />
        </div>
      </div>
      <Stories title="Variations" includePrimary={false} />
    </>
  );
}

/**
 * A game's docs page, and code that follows the controls. Spread it into a literal `docs` object,
 * which is where Storybook puts the description from the comment above the meta.
 */
export function gameDocs(component: string, manual: string): Parameters {
  const transform = (_: string, context: StoryContext): string => snippet(component, context);
  return { page: () => <GamePage manual={manual} />, source: { language: 'tsx', transform } };
}
