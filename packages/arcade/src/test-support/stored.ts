import { act } from '@testing-library/react';
import { Tetris } from '../index';
import { mount, settle } from './mount';

/** Mounts a Tetris with a `storageKey`, and waits for its storage code. */
export async function open(props = {}) {
  const game = mount(Tetris, { storageKey: 'home', ...props });
  await settle();
  return game;
}

export function drop(game, pieces) {
  for (let i = 0; i < pieces; i++) {
    game.key('Space');
    game.wait(500);
  }
}

/** Plays a new run to its end, and gives the score. */
export function finish(game, pieces) {
  act(game.actions.restart);
  drop(game, pieces);
  act(game.actions.end);
  return game.actions.getState().result.score;
}

/** Starts a run, leaves the page, and gives the field as it was left. */
export async function leaveInMidRun(props = {}, pieces = 3) {
  const game = await open(props);
  game.click('start');
  await settle();
  drop(game, pieces);
  const field = game.actions.inspect();
  game.unmount();
  await settle();
  return field;
}
