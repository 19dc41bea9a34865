import type { ReactElement } from 'react';

interface StatProps {
  name: string;
  label: string;
  text: string;
  className?: string;
}

/** A value under its label. */
export function Stat({ name, label, text, className = '' }: StatProps): ReactElement {
  return (
    <div className={`rpa-stat ${className}`} data-part="stat" data-name={name}>
      <span className="rpa-label">{label}</span>
      {/* A server and a browser can have different data for a locale's digits. */}
      <span suppressHydrationWarning>{text}</span>
    </div>
  );
}
