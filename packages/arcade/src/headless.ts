export type { Bot, BotOptions } from '@arcade/engine/bot';
export { readGrid, type GridFormat, type TextGrid } from '@arcade/engine/grid';
export { invalid, readOption } from '@arcade/engine/options';
export type { CommonOptions, OptionSpec, OptionSpecs, RuleOptions } from '@arcade/engine/options';
export type { Seed } from '@arcade/engine/random';
export type { ReplayHeader } from '@arcade/engine/replay/format';
export { readReplay, type Refusal, type ReplayReading } from '@arcade/engine/replay/read';
export { verifyReplay, type Expectation, type Verdict } from '@arcade/engine/replay/verify';
export { defineRules, TICKS_PER_SECOND } from '@arcade/engine/rules';
export type { GameTypes, Outcome, Play, Point, Result, Rules } from '@arcade/engine/rules';
export { createRun, type Hud, type Run, type RunSetup } from '@arcade/engine/run';

export * from '@arcade/tetris/headless';
export * from '@arcade/snake/headless';
export * from '@arcade/breakout/headless';
export * from '@arcade/catch-ball/headless';
