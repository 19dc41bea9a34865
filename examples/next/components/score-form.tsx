'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useActionState, type ReactElement } from 'react';
import type { Receipt } from '@/lib/challenge';

interface ScoreFormProps {
  ticket: string;
  replay: string;
  name: string;
  onName(name: string): void;
}

export function ScoreForm({ ticket, replay, name, onName }: ScoreFormProps): ReactElement {
  const router = useRouter();

  async function save(last: Receipt | null): Promise<Receipt> {
    // A second Enter is queued behind the first, and would find the ticket spent.
    if (last?.ok) return last;
    const answer: Receipt = await fetch('/api/scores', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ticket, name, replay }),
    })
      .then((response) => response.json())
      .catch(() => ({ ok: false, reason: 'The server did not answer. Try again.' }));
    if (answer.ok) router.refresh();
    return answer;
  }
  const [receipt, action, isSaving] = useActionState(save, null);

  return (
    <form className="score-form" action={action} aria-busy={isSaving}>
      {!receipt?.ok && (
        <>
          <input
            aria-label="Your name"
            placeholder="Your name"
            autoComplete="nickname"
            autoFocus
            dir="auto"
            value={name}
            onChange={(event) => onName(event.target.value)}
          />
          <button>Save</button>
        </>
      )}
      <output>
        {receipt?.ok ? (
          <>
            You are number {receipt.rank}. <Link href={`/replays/${receipt.id}`}>Watch</Link>
          </>
        ) : (
          receipt?.reason
        )}
      </output>
    </form>
  );
}
