'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useActionState, type ReactElement } from 'react';
import { formatDay, type Receipt } from '@/lib/challenge';
import { post } from '@/lib/post';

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
    if (last?.isSaved) return last;
    const answer = await post<Receipt>('/api/scores', { ticket, name, replay }).catch(
      (error: Error): Receipt => ({ ok: false, reason: error.message }),
    );
    if (answer.isSaved) router.refresh();
    return answer;
  }
  const [receipt, action, isSaving] = useActionState(save, null);

  return (
    <form className="score-form" action={action} aria-busy={isSaving}>
      {!receipt?.isSaved && (
        <>
          <input
            aria-label="Your name"
            placeholder="Your name"
            autoComplete="nickname"
            autoFocus
            dir="auto"
            value={name}
            // A late hard drop types a space here, which would hide the placeholder.
            onChange={(event) => onName(event.target.value.trimStart())}
          />
          <button>Save</button>
        </>
      )}
      <output>
        {receipt?.ok ? (
          <>
            You are number {receipt.rank} for {formatDay(receipt.day)}.{' '}
            <Link href={`/replays/${receipt.id}`}>Watch</Link>
          </>
        ) : (
          receipt?.reason
        )}
      </output>
    </form>
  );
}
