import Link from 'next/link';
import type { ReactElement } from 'react';
import { topScores } from '@/lib/scores';

export function Leaderboard({ day }: { day: string }): ReactElement {
  const rows = topScores(day);
  const date = new Date(day).toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' });
  return (
    <section className="leaderboard">
      <h2>Best of {date}</h2>
      {rows.length === 0 ? (
        <p>No scores yet. The first place is yours to take.</p>
      ) : (
        <ol>
          {rows.map(({ id, name, score }) => (
            <li key={id}>
              <Link href={`/replays/${id}`}>
                <bdi>{name}</bdi> <b>{score.toLocaleString('en')}</b> <small>Watch</small>
              </Link>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
