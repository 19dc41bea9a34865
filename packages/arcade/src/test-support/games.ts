import { GAMES as LIST } from '../../../../scripts/games.mjs';
import * as headless from '../headless';
import * as arcade from '../index';

export const GAMES = LIST.map(({ id, name, rulesName, botName }) => ({
  id,
  Game: arcade[name],
  rules: headless[rulesName],
  createBot: headless[botName],
}));
