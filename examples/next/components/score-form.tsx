'use client';

import Link from 'next/link';
import { useState, type ReactElement, type ReactNode, type SubmitEvent } from 'react';
import { isUnsent, nameRuns, type MyRun } from '@/lib/my-runs';
import { NAME_RULE, readName } from '@/lib/name';

function describe(run: MyRun): ReactNode {
  const { refusal, trouble, place } = run;
  if (refusal) return refusal;
  if (!place || isUnsent(run)) return trouble ? `${trouble} Trying again…` : 'Saving…';
  return (
    <>
      {place.name ? 'Saved with your name.' : 'Saved. Add your name.'}
      <br />
      You are number {place.rank}. <Link href={`/replays/${place.id}`}>Watch</Link>
    </>
  );
}

/** Says how a run stands, and takes its name. The run is sent whether or not it gets one. */
export function ScoreForm({ run }: { run: MyRun }): ReactElement {
  const [typed, setTyped] = useState(run.name);
  const [isBadName, setIsBadName] = useState(false);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const name = readName(typed);
    setIsBadName(!name);
    if (name) nameRuns(run.ticket, name);
  }

  return (
    <form className="score-form" onSubmit={save}>
      <input
        aria-label="Your name"
        aria-invalid={isBadName}
        placeholder="Your name"
        autoComplete="nickname"
        dir="auto"
        value={typed}
        onChange={(event) => {
          // A late hard drop types a space here, which would hide the placeholder.
          setTyped(event.target.value.trimStart());
          setIsBadName(false);
        }}
      />
      <button>Save</button>
      <output>{isBadName ? NAME_RULE : describe(run)}</output>
    </form>
  );
}
