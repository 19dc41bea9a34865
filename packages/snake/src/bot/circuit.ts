import { adjacent, distance, NONE, SNAKE, type Board } from '../rules/board';
import { cellOf, lengthOf, type World } from '../rules/world';

/**
 * A closed tour of every cell, with the snake lying along it. A snake that follows it cannot be
 * trapped. To reach apples sooner the tour is rerouted as it goes, but it always stays one tour.
 */
export interface Circuit {
  /** The cell to enter next, or NONE while the snake cannot safely get on the tour. */
  next(): number;
}

/** Up and down the board in lanes, and home along one edge. One side must be even. */
function lanes({ columns, rows }: Board): Int32Array {
  const [count, length, across, along] =
    rows % 2 ? [columns, rows, 1, columns] : [rows, columns, columns, 1];
  const tour = new Int32Array(columns * rows);
  let at = 0;
  for (let lane = 0; lane < count; lane++)
    for (let i = 1; i < length; i++)
      tour[at++] = lane * across + (lane % 2 ? length - i : i) * along;
  for (let lane = count - 1; lane >= 0; lane--) tour[at++] = lane * across;
  return tour;
}

export function createCircuit(world: World, growth: number): Circuit {
  const tour = lanes(world);
  const size = tour.length;
  const places = new Int32Array(size);
  const spare = new Int32Array(size);
  /** The head's place in the tour. A cell's rank is how many steps ahead of it the cell is. */
  let origin = 0;
  /** The segment and cell that the head should be by the next call, if the body is on the tour. */
  let dueSegment = NONE;
  let dueCell = NONE;

  const rankOf = (cell: number): number => (places[cell] - origin + size) % size;
  const cellAt = (rank: number): number => tour[(origin + rank) % size];
  const touch = (a: number, b: number): boolean => distance(world, a, b) === 1;

  function index(): void {
    for (let place = 0; place < size; place++) places[tour[place]] = place;
    origin = places[cellOf(world, world.head)];
  }

  function liesOnTour(): boolean {
    for (let back = 1; back < lengthOf(world); back++)
      if (cellAt(size - back) !== cellOf(world, world.head - back)) return false;
    return true;
  }

  /** Whether each part of the body will have left by the time that the tour comes to it. */
  function canJoin(): boolean {
    for (let segment = world.tail; segment < world.head; segment++)
      if (rankOf(cellOf(world, segment)) <= segment - world.tail + world.owed + growth)
        return false;
    return true;
  }

  /** Rewrites the tour ahead of the head as these runs of ranks. A run may go backwards. */
  function reroute(...runs: [from: number, to: number, step?: number][]): void {
    let count = 0;
    for (const [from, to, step = 1] of runs)
      for (let rank = from; (to - rank) * step >= 0; rank += step) spare[count++] = cellAt(rank);
    for (let i = 0; i < count; i++) {
      const place = (origin + 1 + i) % size;
      tour[place] = spare[i];
      places[spare[i]] = place;
    }
  }

  /** Makes the cell of rank `entry` come next, if that leaves the apple at `goal` no further off. */
  function cutTo(entry: number, goal: number): boolean {
    const first = cellAt(1);
    if (touch(first, cellAt(entry + 1)) && (goal > entry || goal * 2 > entry)) {
      reroute([entry, 1, -1]);
      return true;
    }
    if (entry < 3 || !touch(first, cellAt(entry - 1))) return false;

    // The cells skipped close into a loop. It opens between `last` and the cell after it, and is
    // spliced in after the rank `host`, wherever the loop and the rest of the tour run side by side.
    const loop = entry - 1;
    const free = size - lengthOf(world);
    let best = { rank: goal + 1, host: 0, last: 0 };
    for (let last = 1; last <= loop; last++)
      for (let direction = 0; direction < 4; direction++) {
        const beside = adjacent(world, cellAt((last % loop) + 1), direction);
        const host = beside === NONE ? 0 : rankOf(beside);
        if (host < entry || host > free || !touch(cellAt(last), cellAt(host + 1))) continue;
        let rank = goal > host ? goal : goal - loop;
        if (goal < entry) rank = host - loop + ((goal - last - 1 + loop) % loop) + 1;
        if (rank < best.rank) best = { rank, host, last };
      }
    if (best.host) reroute([entry, best.host], [best.last + 1, loop], [1, best.last]);
    return best.host > 0;
  }

  function headForApple(head: number): void {
    if (!world.food.length) return;
    const apple = world.food.reduce((a, b) => (rankOf(b) < rankOf(a) ? b : a));
    const gap = distance(world, head, apple);
    const entries = [0, 1, 2, 3]
      .map((direction) => adjacent(world, head, direction))
      .filter((cell) => cell !== NONE && world.grid[cell] < SNAKE)
      .filter((cell) => distance(world, cell, apple) < gap)
      .map(rankOf)
      .sort((a, b) => b - a);
    entries.some((entry) => entry === 1 || cutTo(entry, rankOf(apple)));
  }

  index();
  return {
    next() {
      const head = cellOf(world, world.head);
      origin = places[head];
      if (!((world.head === dueSegment && head === dueCell) || liesOnTour())) {
        if (canJoin()) return cellAt(1);
        tour.reverse();
        index();
        return liesOnTour() || canJoin() ? cellAt(1) : NONE;
      }
      headForApple(head);
      dueSegment = world.head + 1;
      return (dueCell = cellAt(1));
    },
  };
}
