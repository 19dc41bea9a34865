import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useState, type ReactElement } from 'react';
import type { SnakeProps } from 'react-pocket-arcade';
import { expect } from 'storybook/test';
import { clock, gamesIn, untilState } from '../support/play';
import { exampleDocs } from '../support/example-page';
import { LoadingScreen } from './loading-screen';

/**
 * A game to pass the wait. When the work is done the page moves on by itself, unless someone is
 * in the middle of a round. Here the work takes 15 seconds.
 */
const meta = {
  title: 'Recipes/Loading screen',
  component: LoadingScreen,
  tags: ['autodocs', '!dev'],
  parameters: {
    layout: 'fullscreen',
    docs: {
      ...exampleDocs('recipes/loading-screen.tsx', 'recipes/either.tsx', 'recipes/page.css'),
    },
  },
} satisfies Meta<typeof LoadingScreen>;
export default meta;

type Story = StoryObj<typeof LoadingScreen>;

const STEPS = 30;
const STEP_MS = 500;

/** Stands in for real work. It keeps the game's time, so a test can decide when it is done. */
function SlowReport(props: SnakeProps): ReactElement {
  const [step, setStep] = useState(0);
  const { clock } = props;
  useEffect(() => {
    if (step === STEPS) return;
    if (clock) return clock.after(STEP_MS, () => setStep(STEPS));
    const timer = setTimeout(setStep, STEP_MS, step + 1);
    return () => clearTimeout(timer);
  }, [step, clock]);

  return (
    <LoadingScreen {...props} progress={step / STEPS}>
      <main className="page" style={{ minHeight: 480, placeContent: 'center' }}>
        <h1>Here is your report.</h1>
        <div className="row">
          <button className="button" onClick={() => setStep(0)}>
            Load it again
          </button>
        </div>
      </main>
    </LoadingScreen>
  );
}

export const Example: Story = { render: (args) => <SlowReport {...args} /> };

const loadDuringARound: Story['play'] = async ({ canvas, canvasElement, userEvent }) => {
  const [game] = gamesIn(canvasElement);
  await untilState(game, 'demo');
  await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
  clock.advance(STEP_MS);
  await canvas.findByText('Ready when you are.');
  await untilState(game, 'playing');
};

export const MovesOnIfNobodyPlays: Story = {
  ...Example,
  args: { clock },
  async play({ canvas, canvasElement }) {
    await untilState(gamesIn(canvasElement)[0], 'demo');
    clock.advance(STEP_MS);
    await expect(await canvas.findByText('Here is your report.')).toBeVisible();
  },
};

export const LetsTheRoundFinish: Story = {
  ...MovesOnIfNobodyPlays,
  async play(context) {
    await loadDuringARound(context);
    clock.advance(60_000);
    await expect(await context.canvas.findByText('Here is your report.')).toBeVisible();
  },
};

export const CanBeSkipped: Story = {
  ...MovesOnIfNobodyPlays,
  async play(context) {
    await loadDuringARound(context);
    await context.userEvent.click(context.canvas.getByRole('button', { name: 'Show it now' }));
    await expect(await context.canvas.findByText('Here is your report.')).toBeVisible();
  },
};
