import { expect, it } from 'vitest';
import * as themes from './themes';

it('keeps every theme plain data, which a Server Component can pass', () => {
  expect(JSON.parse(JSON.stringify({ ...themes }))).toEqual({ ...themes });
});

it('has the originals’ colours in the plain themes', () => {
  const plainOf = (game) => ({ ...themes.plain, ...themes.plain.games[game] });
  expect(plainOf('tetris')).toMatchObject({
    field: '#000000',
    blocks: ['#ffffff', '#0000ff', '#00ff00', '#cc00ff', '#ccffff', '#ffff33', '#99ffff'],
  });
  expect(plainOf('snake')).toMatchObject({ player: '#000000', food: '#ff0000' });
  expect(plainOf('breakout')).toMatchObject({
    field: '#afdfe4',
    blocks: ['#72baa7'],
    ball: '#000000',
    player: '#000000',
  });
  expect(themes.plainOutlined).toMatchObject({
    blocks: ['#00d2ff'],
    ink: '#000000',
    outline: true,
  });
});
