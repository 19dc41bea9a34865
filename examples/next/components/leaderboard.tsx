import Link from 'next/link';
import type { ReactElement } from 'react';
import { formatDay, formatName, type Board } from '@/lib/challenge';

export function Leaderboard({ board: { day, rows } }: { board: Board }): ReactElement {
  return (
    <section className="leaderboard">
      <h2>Best of {formatDay(day)}</h2>
      {rows.length === 0 ? (
        <p>No scores yet. The first place is yours to take.</p>
      ) : (
        <ol>
          {rows.map(({ id, name, score }) => (
            <li key={id}>
              <Link href={`/replays/${id}`}>
                <bdi>{formatName(name)}</bdi> <b>{score.toLocaleString('en')}</b>{' '}
                <small>Watch</small>
              </Link>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
