import type { Bot } from '@arcade/engine/bot';
import type { CommonOptions, OptionSpecs } from '@arcade/engine/options';
import type { GameTypes, Rules } from '@arcade/engine/rules';
import type { Hud } from '@arcade/engine/run';
import type { Painter, Scene } from './canvas/scene';
import type { Gesture, Stroke } from './input/gesture';
import type { CommonLabels } from './labels';

/** The options that a game is being shown with. */
export interface Setup<T extends GameTypes> {
  preset: T['preset'];
  options: T['options'] & CommonOptions;
  view: T['view'];
}

/** The name of a text: the game's own or a common one. */
export type LabelName<T extends GameTypes> = keyof (CommonLabels & T['labels']) & string;

/** Keys by `KeyboardEvent.code`, for each action and for `pause` and `start`. */
export type KeyMap<T extends GameTypes> = Partial<
  Record<T['action'] | 'pause' | 'start', readonly string[]>
>;

/** An on-screen button. Its name is the label of its action. */
export interface TouchButton<T extends GameTypes> {
  action: T['action'];
  /** An SVG path in a box of 24 by 24, drawn as a line. Default: the arrow of a direction's name. */
  icon?: string;
  /** Which thumb it is for. */
  side: 'left' | 'right';
}

/** How a game is presented under one set of options. */
export interface Presentation<T extends GameTypes> {
  /** The canvas in logical units. Choose them to be about a CSS pixel each on a laptop. */
  width: number;
  height: number;
  /** The labels for the name, the aim of the game in a sentence, and the gestures in a sentence. */
  title: LabelName<T>;
  help: LabelName<T>;
  touchHelp: LabelName<T>;
  /** The default keys. The ready screen lists them, each with the label of its action's name. */
  keys: KeyMap<T>;
  buttons?: readonly TouchButton<T>[];
  /** Standard gamepad buttons for each action. Default: the pad and stick as the arrows, and A as Space. */
  gamepad?: Partial<Record<T['action'], readonly number[]>>;
  /**
   * The HUD values to show, each with the label of its name. `seconds` is shown as a time, and a
   * string as the label of that name. The time left is added when there is a limit. Default: the score.
   */
  hud?: readonly (keyof Hud<T> & string)[];
  /** The player starts in danger, so the first tick waits for their first input, for 1.5 seconds at most. */
  waitsForInput?: boolean;
  /** The actions whose taps during the countdown are kept, and act as play goes on. Default: none. */
  earlyTaps?: readonly T['action'][];
  /** Shows times as hh:mm:ss, not m:ss. */
  longClock?: boolean;
  /** Labels to lay over the canvas, each centred on a place in logical units. */
  captions?: readonly { label: LabelName<T>; x: number; y: number }[];
}

/** One synthesised note. */
export interface Tone {
  hz: number;
  /** Slides to this pitch. */
  toHz?: number;
  ms: number;
  /** Starts this long after the event. Default: 0. */
  delayMs?: number;
  /** Default: `triangle`. */
  wave?: 'sine' | 'square' | 'sawtooth' | 'triangle';
  /** From 0 to 1. Default: 0.5. */
  volume?: number;
}

/** The notes for an event. The end of a run has its own tune already. */
export type Sounds<T extends GameTypes> = (event: T['event']) => readonly Tone[] | undefined;

/** Rules, and all that it takes to show and control them. */
export interface GameDefinition<T extends GameTypes = GameTypes> {
  rules: Rules<T>;
  /** The game's own texts in English, with one for each action, HUD value and stat that lacks a common one. */
  labels: T['labels'];
  /** Each view option's default and allowed values. */
  view?: OptionSpecs<T['view']>;
  /** The view values of the presets that do not use the defaults. */
  viewPresets?: Partial<Record<T['preset'], Partial<T['view']>>>;
  /** Called when the options change, on the server too. */
  present(setup: Setup<T>): Presentation<T>;
  createPainter(scene: Scene<T>): Painter<T>;
  /** Called when a finger comes down in play. Default: the finger is the pointer, and a tap is a click. */
  gesture?(stroke: Stroke<T>): Gesture;
  /** The action that the mouse button holds. */
  click?: T['action'];
  /** Whether a key for this action pauses the game just now, in place of acting. */
  pausesOn?(action: T['action'], world: T['world'], setup: Setup<T>): boolean;
  /** Fetches the sounds, on unmuting. */
  loadSounds?(): Promise<Sounds<T>>;
  /** Fetches and makes a bot for one run of `demo`. */
  loadBot?(): Promise<Bot<T>>;
}

/* eslint-disable @typescript-eslint/no-explicit-any -- a game both takes and gives its types, so only `any` stands for all */
interface AnyRules extends Rules<any> {
  options?: any;
}

/** The definition of any game, for a list of games. */
export interface AnyGame extends GameDefinition<any> {
  rules: AnyRules;
  view?: any;
}
/* eslint-enable @typescript-eslint/no-explicit-any */

/** Declares a game. It gets keys, touch, pausing, themes and replays from the shared runtime. */
/* @__NO_SIDE_EFFECTS__ */
export function defineGame<T extends GameTypes>(definition: GameDefinition<T>): GameDefinition<T> {
  return definition;
}
