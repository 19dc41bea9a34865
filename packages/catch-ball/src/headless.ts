export { createCatchBallBot } from './bot/index';
export { catchBallRules } from './rules/index';
export type { CatchBallEvent, CatchBallTypes } from './rules/types';
