import { useRef, type HTMLAttributes, type ReactElement } from 'react';
import { adoptStyles } from '../adopt-styles';
import { useBrowserEffect } from '../use-browser-effect';
import { useFrameStyles } from '../use-frame-styles';
import replayCss from './replay.css?inline';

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
  useFrameStyles(ref);
  useBrowserEffect(() => adoptStyles(ref.current!, replayCss), []);
  return (
    <div {...attributes} className={`rpa ${className}`} data-part="root" data-state={state}>
      <div ref={ref} className="rpa-frame rpa-notice" role="status" data-part={state}>
        <div>{children}</div>
      </div>
    </div>
  );
}
