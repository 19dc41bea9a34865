import type { GameTypes } from '@arcade/engine/rules';
import { attachCanvas } from '@arcade/runtime/canvas/attach';
import type { Cleanup } from '@arcade/runtime/cleanup';
import { sessionOf } from '@arcade/runtime/handle';
import type { GameHandle } from '@arcade/runtime/state';
import { useRef, type RefObject } from 'react';
import { useBrowserEffect } from './use-browser-effect';

interface Attached {
  game: unknown;
  canvas: HTMLCanvasElement | null;
  detach: Cleanup;
}

/**
 * Steps a game at 60 Hz and paints it on a canvas, sleeping between changes. `GameCanvas` calls it;
 * call it yourself, once for each game, to use a canvas of your own. Size that canvas with CSS.
 */
export function useGameLoop<T extends GameTypes>(
  game: GameHandle<T>,
  canvasRef: RefObject<HTMLCanvasElement | null>,
): void {
  const attached = useRef<Attached | undefined>(undefined);

  // A ref cannot be a dependency, and the canvas may come or go with any render.
  useBrowserEffect(() => {
    const canvas = canvasRef.current;
    if (attached.current?.game === game && attached.current.canvas === canvas) return;
    attached.current?.detach();
    attached.current = { game, canvas, detach: attachCanvas(sessionOf(game), canvas) };
  });
  useBrowserEffect(
    () => () => {
      attached.current = void attached.current?.detach();
    },
    [],
  );
}
