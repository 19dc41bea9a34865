import type { Box, Painter, Scene } from '@arcade/runtime/canvas/scene';
import { distance, DX, DY, NONE } from '../rules/board';
import { TICK } from '../rules/pace';
import type { SnakeTypes } from '../rules/types';
import { cellOf, directionOf, TRAIL_MEMORY } from '../rules/world';
import { createBody, TAPER } from './body';
import { drawHead, HEAD_REACH } from './face';
import { showEvent } from './feedback';
import { drawGround } from './ground';
import { drawItem, drawPortal } from './items';
import { createPen } from './pen';

/** The head has swung round a corner after this part of a step. */
const SWING = 0.45;
/** How far the head leans into a turn that is still to come, as a part of the turn. */
const LEAN = 0.25;
/** An item and its trimmings lie within this many of its sizes from its middle. */
const ITEM_REACH = 0.75;

/** A quarter turn right (1), left (-1) or neither (0), from one direction to another. */
const turnBetween = (from: number, to: number): number => (((to - from + 5) % 4) - 1) % 2;

function range(first: number, last: number): number[] {
  const numbers = [];
  while (first <= last) numbers.push(first++);
  return numbers;
}

/**
 * The middle of the snake lies still, so it belongs to the background. Only the few segments at
 * each end are foreground, and a frame costs the same whatever the length.
 */
export function createPainter(scene: Scene<SnakeTypes>): Painter<SnakeTypes> {
  const { world } = scene;
  const pen = createPen(scene);
  const drawBody = createBody(pen);
  const { size } = pen;
  const smooth = scene.view.smooth && !scene.reducedMotion;
  const itemReach = pen.itemSize * ITEM_REACH;

  /** The cells with something to eat, and what each holds. */
  const listItems = (): Map<number, number> =>
    new Map(
      [...world.food, world.poison, world.bonus]
        .filter((cell) => cell !== NONE)
        .map((cell) => [cell, world.grid[cell]]),
    );
  const glides = (): boolean => smooth && world.state === 'moving' && world.beats > 0;
  const isStill = (segment: number): boolean =>
    segment > world.tail + TAPER && segment < world.head - 1;

  let items = listItems();
  let { beats, head, tail } = world;
  let walls = world.walls.length;

  function damageAround(cell: number, reach: number): void {
    const [x, y] = pen.centre(cell);
    scene.damage(x - reach, y - reach, reach * 2, reach * 2);
  }

  /** Reports one end of the snake: as one box, unless it is part way through an edge or a portal. */
  function damageEnd(segments: number[], reach: number): void {
    const cells = segments.map((segment) => cellOf(world, segment));
    if (cells.some((cell, i) => i && distance(world, cell, cells[i - 1]) > 1))
      return cells.forEach((cell) => damageAround(cell, reach + size));
    const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => pen.centre(cell)[axis]));
    const left = Math.min(...xs) - reach;
    const top = Math.min(...ys) - reach;
    scene.damage(left, top, Math.max(...xs) + reach - left, Math.max(...ys) + reach - top);
  }

  function touches(area: Box, cell: number): boolean {
    const [x, y] = pen.centre(cell);
    return (
      Math.abs(x - area.x - area.width / 2) < itemReach + area.width / 2 &&
      Math.abs(y - area.y - area.height / 2) < itemReach + area.height / 2
    );
  }

  /** Reports what the beats since the last paint have changed. */
  function damageChanges(): void {
    if (world.beats - beats > TRAIL_MEMORY / 4) scene.damage(0, 0, scene.width, scene.height);
    else
      for (const segment of [
        ...range(head + 1, world.head - 2),
        ...range(tail + TAPER + 1, Math.min(world.tail + TAPER, head)),
      ])
        damageAround(cellOf(world, segment), size / 2);

    const before = items;
    items = listItems();
    for (const cell of [...before.keys(), ...items.keys()])
      if (before.get(cell) !== items.get(cell) || cell === world.bonus)
        damageAround(cell, itemReach);
    for (const cell of world.walls.slice(walls)) damageAround(cell, size / 2);
    ({ beats, head, tail } = world);
    walls = world.walls.length;
  }

  /** Draws the head a part of the way into its cell: twice over, if it is going through a jump. */
  function drawMovingHead(progress: number): void {
    const cell = cellOf(world, world.head);
    const neck = cellOf(world, world.head - 1);
    const { heading } = world;
    // The face answers a key at once, though the body turns only in the middle of a cell.
    const gaze = glides() ? (world.turns[0] ?? heading) : heading;
    const swing = Math.max(1 - progress / SWING, 0) * (1 - LEAN);
    const facing =
      heading -
      turnBetween(directionOf(world, world.head - 1), heading) * swing +
      turnBetween(heading, gaze) * LEAN;
    const places = [[cell, progress - 1]];
    if (progress < 1 && distance(world, cell, neck) > 1) places.push([neck, progress]);
    for (const [from, offset] of places) {
      let [x, y] = pen.centre(from);
      x += DX[heading] * offset * size;
      y += DY[heading] * offset * size;
      drawHead(pen, x, y, facing, gaze);
    }
  }

  return {
    onEvent: (event) => showEvent(pen, event),

    update() {
      const stepped = world.beats !== beats;
      if (stepped) damageChanges();
      return stepped;
    },

    background(area) {
      const still = drawGround(pen, area).filter(isStill);
      if (still.length) drawBody(still, world.tail, world.head);
      for (const cell of items.keys()) if (touches(area, cell)) drawItem(pen, cell);
      for (const cell of world.portals) if (touches(area, cell)) drawPortal(pen, cell);
    },

    foreground(fraction) {
      const elapsed = (world.clock + fraction * TICK) / world.interval;
      const progress = glides() ? Math.min(Math.max(elapsed, 0), 1) : 1;
      const tailAt = world.lastTail + (world.tail - world.lastTail) * progress;
      const headAt = world.lastHead + (world.head - world.lastHead) * progress;
      const rear = range(Math.floor(tailAt), Math.min(world.tail + TAPER, world.head));
      const front = [world.head - 1, world.head];
      const ends = rear.concat(front.filter((segment) => segment > world.tail + TAPER));
      drawBody(ends, tailAt, headAt);
      drawMovingHead(world.head > world.lastHead ? progress : 1);
      damageEnd(rear, size / 2);
      damageEnd(front, pen.itemSize * HEAD_REACH);

      // A portal lies over the snake, which so seems to sink into it.
      for (const portal of world.portals)
        if (ends.some((segment) => distance(world, cellOf(world, segment), portal) < 3)) {
          drawPortal(pen, portal);
          damageAround(portal, itemReach);
        }
      return glides();
    },
  };
}
