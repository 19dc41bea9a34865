import type { ReactElement } from 'react';

/** A value under its label. */
export function Stat({
  name,
  label,
  text,
}: {
  name: string;
  label: string;
  text: string;
}): ReactElement {
  return (
    <div className="rpa-stat" data-part="stat" data-name={name}>
      <span className="rpa-label">{label}</span>
      {/* A server and a browser can have different data for a locale's digits. */}
      <span suppressHydrationWarning>{text}</span>
    </div>
  );
}
