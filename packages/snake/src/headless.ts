export { createSnakeBot } from './bot/index';
export { snakeRules } from './rules/index';
export type {
  SnakeEvent,
  SnakeHud,
  SnakeInspection,
  SnakeOptions,
  SnakeTypes,
} from './rules/types';
