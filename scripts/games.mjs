/**
 * Every built-in game, for the tests, the checks and the benchmark.
 * - `id` is its `data-game`, its entry and its folder, and `name` is its component.
 * - `key` changes a run that has just begun.
 * - `option` is a rule option that no other game has.
 */
export const GAMES = [
  { id: 'tetris', name: 'Tetris', key: 'Space', option: 'lockDelayTicks' },
  { id: 'snake', name: 'Snake', key: 'ArrowUp', option: 'growingWalls' },
  { id: 'breakout', name: 'Breakout', key: 'Space', option: 'dropChance' },
  { id: 'catch-ball', name: 'CatchBall', key: 'ArrowLeft', option: 'parachutes' },
].map((game) => {
  const prefix = game.name[0].toLowerCase() + game.name.slice(1);
  return {
    ...game,
    definitionName: `${prefix}Game`,
    rulesName: `${prefix}Rules`,
    botName: `create${game.name}Bot`,
    titleLabel: `${prefix}Title`,
  };
});

export const GAME_IDS = GAMES.map(({ id }) => id);

export const gameById = (id) => GAMES.find((game) => game.id === id);
