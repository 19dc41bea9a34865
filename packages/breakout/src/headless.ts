export { createBreakoutBot } from './bot/index';
export { breakoutRules } from './rules/index';
export type { BreakoutEvent, BreakoutOptions, BreakoutTypes, PowerUp } from './rules/types';
