import type { ReadTheme } from '@arcade/runtime/canvas/colors';
import { colorFrame } from '@arcade/runtime/canvas/frame-colors';
import type { RefObject } from 'react';
import { adoptStyles } from './adopt-styles';
import gameCss from './game.css?inline';
import { useBrowserEffect } from './use-browser-effect';

/** Gives an element of the class `rpa-frame` its stylesheet and its colours, before it is painted. */
export function useFrameStyles(frameRef: RefObject<HTMLElement | null>, theme?: ReadTheme): void {
  useBrowserEffect(() => {
    adoptStyles(frameRef.current!, gameCss);
    return colorFrame(frameRef.current!, theme);
  }, [frameRef, theme]);
}
