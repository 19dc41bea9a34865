import type { OptionSpecs } from '@arcade/engine/options';
import type { FieldOptions } from './field';

export const ACTIONS = ['left', 'right', 'launch'] as const;

/** The specs that both games share. Each gives `paddleWidth` a default of its own. */
export const fieldSpecs = (paddleWidth: number): OptionSpecs<FieldOptions> => ({
  width: { default: 480, min: 300, max: 1200 },
  height: { default: 540, min: 300, max: 1200 },
  paddleWidth: { default: paddleWidth, min: 30, max: 200 },
  paddleSpeed: { default: 9, min: 2, max: 30 },
  paddleStep: { default: null, min: 2, max: 36 },
  paddleWrap: { default: false },
});
