import { act, fireEvent, render } from '@testing-library/react';
import { createRef, Fragment } from 'react';
import { vi } from 'vitest';
import { createManualClock } from '../testing';

/** Long enough for the countdown after Resume. */
export const COUNTDOWN_MS = 1050;

/** Renders a game on a manual clock, with the means to play it. */
export function mount(Game, props = {}, { Wrapper = Fragment, clock = createManualClock() } = {}) {
  const actionsRef = createRef();
  const element = (more) => (
    <Wrapper>
      <Game seed={1} clock={clock} actionsRef={actionsRef} {...props} {...more} />
    </Wrapper>
  );
  const view = render(element());
  const root = view.container.querySelector('[data-game]');
  const part = (name) => view.container.querySelector(`[data-part=${name}]`);
  return {
    clock,
    root,
    part,
    actions: actionsRef.current,
    unmount: view.unmount,
    update: (more) => view.rerender(element(more)),
    status: () => root.dataset.state,
    click: (name) => fireEvent.click(part(name)),
    wait: (ms) => act(() => clock.advance(ms)),
    /** Taps a key, and says whether the game took it. */
    key(code) {
      const taken = !fireEvent.keyDown(root, { code });
      fireEvent.keyUp(root, { code });
      return taken;
    },
  };
}

/** Lets promises and chunks that load on demand arrive. */
export const settle = () => act(() => vi.dynamicImportSettled());
