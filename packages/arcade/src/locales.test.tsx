import { act } from '@testing-library/react';
import { expect, it } from 'vitest';
import * as locales from './locales';
import { GAMES } from './test-support/games';
import { mount } from './test-support/mount';

it.each(Object.entries(locales))('%s has every text, and is plain data', (_, locale) => {
  expect(Object.keys(locale).sort()).toEqual(Object.keys(locales.en).sort());
  expect(Object.values(locale).every((text) => typeof text === 'string' && text)).toBe(true);
});

const presets = GAMES.flatMap((game) =>
  Object.keys(game.rules.presets).map((preset) => ({ ...game, preset })),
);

it.each(presets)('$id $preset shows no English on any screen in Japanese', ({ Game, preset }) => {
  const game = mount(Game, { preset, labels: locales.ja, touchControls: true });
  const texts = [];
  for (const step of [() => {}, game.actions.start, game.actions.pause, game.actions.end]) {
    act(step);
    texts.push(
      game.root.textContent,
      ...[...game.root.querySelectorAll('[aria-label]')].map((part) => part.ariaLabel),
    );
  }
  expect(texts.join(' ')).not.toMatch(/[a-z]{2}/);
  expect(game.root.lang).toBe('ja');
});

it('writes numbers as the locale does', () => {
  const game = mount(GAMES[0].Game, { labels: { locale: 'ar-EG' }, timeLimitSeconds: 75 });
  expect(game.root.querySelector('[data-name=secondsLeft]').textContent).toContain('١:١٥');
});
