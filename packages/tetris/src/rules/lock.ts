import { formOf, isBlocked, place } from './field';
import type { Spin } from './types';
import { deal, finish, spawn, type TetrisPlay, type World } from './world';

/** Points for 0, 1, 2 and more lines, before the level multiplies them. */
const POINTS = { none: [0, 100, 300, 500], mini: [100, 200, 400], full: [400, 800, 1200, 1600] };
const QUAD_LINES = 4;
const QUAD_POINTS = 800;
/** For each line past four, which only a piece of the host's own can clear. */
const EXTRA_LINE_POINTS = 400;
const PERFECT_POINTS = [800, 1200, 1800, 2000];
const PERFECT_BACK_TO_BACK_POINTS = 3200;
const BACK_TO_BACK_FACTOR = 1.5;
const COMBO_POINTS = 50;
const LAST_KICK = 4;

/** The corners of the T's box, clockwise, so that rotation r has r and r + 1 beside its stem. */
const CORNERS = [
  [0, 0],
  [2, 0],
  [2, 2],
  [0, 2],
];

function spinOf(world: World): Spin {
  const { shape, rotation, x, y } = world.piece;
  if (world.kick < 0 || shape.id !== 'T' || !shape.kicks) return 'none';
  const blocked = CORNERS.map(([dx, dy]) => isBlocked(world, x + dx, y + dy));
  if (blocked.filter(Boolean).length < 3) return 'none';
  const facing = blocked[rotation] && blocked[(rotation + 1) % 4];
  return facing || world.kick === LAST_KICK ? 'full' : 'mini';
}

function scoreClear(world: World, play: TetrisPlay, rows: number[], spin: Spin): void {
  const { scoring, linesPerLevel, startLevel } = world.options;
  const lines = rows.length;
  const quad = lines >= QUAD_LINES;
  const modern = scoring === 'modern';
  const difficult = lines > 0 && (quad || spin !== 'none');
  const backToBack = modern && difficult && world.difficult;
  const combo = modern && lines ? world.streak : 0;
  const perfect = !world.counts.some(Boolean);

  let points = POINTS[spin][lines] ?? QUAD_POINTS + EXTRA_LINE_POINTS * (lines - QUAD_LINES);
  if (backToBack) points *= BACK_TO_BACK_FACTOR;
  points += COMBO_POINTS * combo;
  if (perfect)
    points +=
      quad && backToBack
        ? PERFECT_BACK_TO_BACK_POINTS
        : PERFECT_POINTS[Math.min(lines, QUAD_LINES) - 1];
  // A puzzle's full rows can take a clear past the 16 lines that the longest piece spans.
  points = modern ? points * world.level : lines && 1 << Math.min(lines, 16);

  world.score += points;
  world.lines += lines;
  if (lines) world.difficult = difficult;
  if (spin !== 'none') world.spins++;
  play.emit({ type: 'clear', rows, spin, points, combo, backToBack, perfect });

  const level = startLevel + Math.floor(world.lines / (linesPerLevel ?? Infinity));
  if (level > world.level) play.emit({ type: 'levelUp', level: (world.level = level) });
}

/** Locks the piece where it is, scores it, and deals the next unless the run is over. */
export function lock(world: World, play: TetrisPlay): void {
  const { piece, options } = world;
  const { top, bottom } = formOf(piece);
  const spin = spinOf(world);
  const rows = place(world, piece);
  world.pieces++;
  play.emit({ type: 'lock', lines: rows.length, spin });
  if (rows.length || spin !== 'none') scoreClear(world, play, rows, spin);
  world.streak = rows.length ? world.streak + 1 : 0;
  world.canHold = options.hold;

  if (world.lines >= (options.lineGoal ?? Infinity)) finish(world, play, 'won');
  else if (piece.y + (options.rotation === 'srs' ? bottom : top) < 0) finish(world, play, 'lost');
  else spawn(world, play, deal(world, play));
}
