import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import * as library from 'react-pocket-arcade';
import { demand } from '../lib/sample.mjs';
import { TITLES } from '../lib/subjects.mjs';
import { timeWarm } from '../lib/timing.mjs';

/** The time in ms of the first render and of a warm one, and the length of the HTML. */
export function measure({ game, props }) {
  const render = () => renderToString(createElement(library[TITLES[game]], props));
  const startedAt = performance.now();
  const html = render();
  const first = performance.now() - startedAt;
  demand(html.includes('data-state="ready"'), 'the game did not render as ready');
  return { first, warm: timeWarm(render), length: html.length };
}
