'use client';

export * from './breakout';
export * from './catch-ball';
export * from './snake';
export * from './tetris';
export { ReplayPlayer, type ReplayHandle, type ReplayPlayerProps } from './replay-player';

export { useBest } from '@arcade/react/use-best';
export { useGame } from '@arcade/react/use-game';
export { useGameLoop } from '@arcade/react/use-game-loop';
export { useGameState } from '@arcade/react/use-game-state';

export { GameCanvas } from '@arcade/react/parts/game-canvas';
export { GameControls } from '@arcade/react/parts/game-controls';
export { GameHud } from '@arcade/react/parts/game-hud';
export { GameOverlay } from '@arcade/react/parts/game-overlay';
export type {
  ErrorContext,
  GameOverlayProps,
  OverlayContext,
} from '@arcade/react/parts/game-overlay';
export { GameRoot, type GameRootProps } from '@arcade/react/parts/game-root';

export { createGameComponent } from '@arcade/react/game-component';
export type { GameComponent, GameProps } from '@arcade/react/game-component';
export type { Box, Effects, Painter, Scene, TileStyle } from '@arcade/runtime/canvas/scene';
export { defineGame } from '@arcade/runtime/definition';
export type {
  AnyGame,
  GameDefinition,
  KeyMap,
  Presentation,
  Setup,
  Sounds,
  Tone,
  TouchButton,
} from '@arcade/runtime/definition';
export type { Gesture, Stroke } from '@arcade/runtime/input/gesture';
export type { GameOptions, GameSettings } from '@arcade/runtime/props';
export type { GameHandle, GameResult, GameState, Status } from '@arcade/runtime/state';
export type { Colors, Look, Sprites, Theme } from '@arcade/runtime/theme';
