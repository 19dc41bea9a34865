import { useHotkeys } from 'react-hotkeys-hook';

export function Host({ report, children }) {
  useHotkeys('s,a,left,right,up,down,space,escape', (event) => report(event.code), {
    eventListenerOptions: { capture: true },
  });
  return children;
}
