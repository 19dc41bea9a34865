export { createCatchBallBot } from './bot/index';
export { catchBallRules } from './rules/index';
export type { CatchBallEvent, CatchBallOptions, CatchBallTypes } from './rules/types';
