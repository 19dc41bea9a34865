import { useEffect, useLayoutEffect } from 'react';

/** A layout effect, without the warning that React 18 gives for one on the server. */
export const useBrowserEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;
