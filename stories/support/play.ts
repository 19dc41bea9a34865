import type { Status } from 'react-pocket-arcade';
import { createManualClock, type ManualClock } from 'react-pocket-arcade/testing';
import { configure, expect, waitFor } from 'storybook/test';

// A busy machine can take long over a part that loads on demand.
configure({ asyncUtilTimeout: 30_000 });

/** Time for the stories that are tests. It moves only when they move it. */
export const clock: ManualClock = createManualClock();

export const gamesIn = (element: HTMLElement): HTMLElement[] => [
  ...element.querySelectorAll<HTMLElement>('[data-game]'),
];

export const untilState = (game: HTMLElement, status: Status): Promise<void> =>
  waitFor(() => expect(game).toHaveAttribute('data-state', status));

/** Lets the run in progress go on, untouched, until it ends and its result has faded in. */
export async function playOut(game: HTMLElement): Promise<void> {
  await untilState(game, 'playing');
  clock.advance(600_000);
  await untilState(game, 'over');
  await Promise.all(game.getAnimations({ subtree: true }).map(({ finished }) => finished));
}

/** The colour of a canvas at a place given as fractions of its size, as red, green and blue. */
export function colorAt(canvas: HTMLCanvasElement, x: number, y: number): number[] {
  const { data } = canvas.getContext('2d')!.getImageData(x * canvas.width, y * canvas.height, 1, 1);
  return [...data.slice(0, 3)];
}
