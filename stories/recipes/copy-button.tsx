import { useState, type ReactElement } from 'react';

/** Copies some text, and says so until the text changes. */
export function CopyButton({ text, label }: { text: string; label: string }): ReactElement {
  const [last, setLast] = useState({ text: '', report: '' });
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text).then(
      () => setLast({ text, report: 'Copied' }),
      () => setLast({ text, report: 'Could not copy' }),
    );
  return (
    <button type="button" className="button" aria-live="polite" onClick={copy}>
      {(last.text === text && last.report) || label}
    </button>
  );
}
