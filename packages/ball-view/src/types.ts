import type { FieldTypes } from '@arcade/ball-physics/field';
import type { Scene } from '@arcade/runtime/canvas/scene';
import type { FieldView } from './controls';

/** What the shared drawing needs of a ball game's types. */
interface FieldViewTypes extends FieldTypes {
  view: FieldView;
}

/** The scene of either ball game. */
export type FieldScene = Scene<FieldViewTypes>;
