import { useState, type ReactElement } from 'react';

/** Copies some text, and says so until the text changes. */
export function CopyButton({ text, label }: { text: string; label: string }): ReactElement {
  const [last, setLast] = useState({ text: '', report: '' });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, report: 'Copied' });
    } catch {
      // The clipboard can refuse, and on plain HTTP there is none.
      setLast({ text, report: 'Could not copy' });
    }
  }
  return (
    <button type="button" className="button" aria-live="polite" onClick={copy}>
      {(last.text === text && last.report) || label}
    </button>
  );
}
