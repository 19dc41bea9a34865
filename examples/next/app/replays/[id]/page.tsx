import { notFound } from 'next/navigation';
import type { ReactElement } from 'react';
import { ReplayPlayer } from 'react-pocket-arcade';
import { Leaderboard } from '@/components/leaderboard';
import { formatName } from '@/lib/challenge';
import { findScore, rankOf, readBoard } from '@/lib/scores';

/** PostgreSQL fails on an id that is no integer, or is too large for one. */
const ID = /^\d{1,9}$/;

export default async function ReplayPage({
  params,
}: PageProps<'/replays/[id]'>): Promise<ReactElement> {
  const { id } = await params;
  if (!ID.test(id)) notFound();
  const run = (await findScore({ id: Number(id) })) ?? notFound();
  const [rank, board] = await Promise.all([rankOf(run), readBoard(run.day)]);
  return (
    <>
      <h1>
        <bdi>{formatName(run.name)}</bdi>
      </h1>
      <p>
        Number {rank}, with {run.score.toLocaleString('en')} points.
      </p>
      <div className="columns">
        <ReplayPlayer replay={run.replay} autoPlay className="above-fold" />
        <Leaderboard board={board} />
      </div>
    </>
  );
}
