export { createBreakoutBot } from './bot/index';
export { breakoutRules } from './rules/index';
export type { BreakoutEvent, BreakoutTypes, PowerUp } from './rules/types';
