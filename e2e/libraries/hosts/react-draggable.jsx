import { useRef } from 'react';
import Draggable from 'react-draggable';

export function Host({ report, children }) {
  const ref = useRef(null);
  return (
    <Draggable nodeRef={ref} allowMobileScroll onDrag={() => report('drag')}>
      <div ref={ref}>{children}</div>
    </Draggable>
  );
}
