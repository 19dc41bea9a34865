import { focusGame } from '@arcade/runtime/input/focus';
import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { useSession } from '../context';

const SPEAKER = 'M4 9.5v5h3.5L12 18V6L7.5 9.5z';

/** Line drawings in a box of 24 by 24. */
export const ICONS: Record<string, string> = {
  play: 'M8 5v14l11-7z',
  pause: 'M8.5 6v12M15.5 6v12',
  stop: 'M7 7h10v10H7z',
  restart: 'M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4.5V9h4.5',
  muted: `${SPEAKER}M16 10l4 4M20 10l-4 4`,
  sound: `${SPEAKER}M16 9.5a4 4 0 0 1 0 5M19 7a8 8 0 0 1 0 10`,
  fullscreen: 'M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4',
  exitFullscreen: 'M9 5v4H5M19 9h-4V5M15 19v-4h4M5 15h4v4',
  left: 'M15 6l-6 6 6 6',
  right: 'M9 6l6 6-6 6',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
};

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  part: string;
  label: string;
  icon?: string;
  /** Shows the label, not only the icon. */
  text?: boolean;
  /** The button is still there after it is used, so a keyboard user keeps their place on it. */
  stays?: boolean;
  /** `clicks` is 2 for the second of a double click, and 0 for a key or a screen reader. */
  onPress(clicks: number): void;
}

/** A button that hands the focus to the game, so that Space goes on playing and does not press it again. */
export function Button({
  part,
  label,
  icon,
  text,
  stays,
  onPress,
  className = '',
  ...props
}: ButtonProps): ReactElement {
  const session = useSession();
  return (
    <button
      type="button"
      className={`rpa-button ${text ? 'rpa-text ' : ''}${className}`}
      data-part={part}
      aria-label={text ? undefined : label}
      title={text ? undefined : label}
      onClick={(event) => {
        if (event.defaultPrevented) return;
        if (!stays || event.detail) focusGame(session);
        onPress(event.detail);
      }}
      {...props}
    >
      {icon && (
        <svg className="rpa-icon" viewBox="0 0 24 24" aria-hidden>
          <path d={icon} />
        </svg>
      )}
      {(text || !icon) && label}
    </button>
  );
}
