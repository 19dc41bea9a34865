import { notFound } from 'next/navigation';
import type { ReactElement } from 'react';
import { ReplayPlayer } from 'react-pocket-arcade';
import { Leaderboard } from '@/components/leaderboard';
import { findScore, rankOf } from '@/lib/scores';

export default async function ReplayPage({
  params,
}: PageProps<'/replays/[id]'>): Promise<ReactElement> {
  const run = findScore((await params).id) ?? notFound();
  return (
    <>
      <h1>
        <bdi>{run.name}</bdi>
      </h1>
      <p>
        Number {rankOf(run)}, with {run.score.toLocaleString('en')} points.
      </p>
      <div className="columns">
        <ReplayPlayer replay={run.replay} autoPlay className="above-fold" />
        <Leaderboard day={run.day} />
      </div>
    </>
  );
}
