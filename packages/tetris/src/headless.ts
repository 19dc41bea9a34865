export { createTetrisBot } from './bot';
export { tetrisRules } from './rules';
export { pentominoes } from './rules/pentominoes';
export type { TetrisEvent, TetrisInspection, TetrisPiece, TetrisTypes } from './rules/types';
