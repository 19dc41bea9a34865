export { createTetrisBot } from './bot/index';
export { tetrisRules } from './rules/index';
export { pentominoes } from './rules/pentominoes';
export type { TetrisEvent, TetrisPiece, TetrisTypes } from './rules/types';
