export { createSnakeBot } from './bot/index';
export { snakeRules } from './rules/index';
export type { SnakeEvent, SnakeTypes } from './rules/types';
