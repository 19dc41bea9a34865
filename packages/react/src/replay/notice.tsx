import { useRef, type HTMLAttributes, type ReactElement } from 'react';
import { adoptStyles } from '../adopt-styles';
import { stylesheet } from '../stylesheet';
import { useBrowserEffect } from '../use-browser-effect';
import { replayStylesheet } from './stylesheet';

interface NoticeProps extends HTMLAttributes<HTMLDivElement> {
  state: 'loading' | 'error';
}

/** A line of text in the place of a replay that is not here yet, or cannot be shown. */
export function Notice({
  state,
  className = '',
  children,
  ...attributes
}: NoticeProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  useBrowserEffect(() => {
    for (const source of [stylesheet, replayStylesheet]) adoptStyles(ref.current!, source);
  }, []);
  return (
    <div
      {...attributes}
      ref={ref}
      className={`rpa ${className}`}
      data-part="root"
      data-state={state}
    >
      <div className="rpa-frame rpa-notice" role="status" data-part={state}>
        {children}
      </div>
    </div>
  );
}
