import hotkeys from 'hotkeys-js';
import { useEffect } from 'react';

export function Host({ report, children }) {
  useEffect(() => {
    hotkeys('s,a,left,right,up,down,space,esc', { keyup: true }, (event) => report(event.code));
  }, [report]);
  return children;
}
