import { defineRules, type GameTypes, type Play } from 'react-pocket-arcade/headless';

export const WIDTH = 360;
export const HEIGHT = 480;
const GRAVITY = 0.3;
const RUN = 6.5;
const GAP = 70;
const REACH = 12;
const BOUNCE = { firm: 9.6, crumbly: 9.6, spring: 16 };

/** By its middle. Heights count upwards from the ground. */
type Ledge = { x: number; y: number; width: number; drift: number; kind: keyof typeof BOUNCE };
type Hopper = { x: number; y: number; vx: number; vy: number; target: number | null };

export interface HopTypes extends GameTypes {
  world: Hopper & { score: number; floor: number; top: number; ledges: Ledge[] };
  options: { springChance: number };
  action: 'left' | 'right';
  event: { type: Ledge['kind'] };
  labels: { title: string; help: string; touchHelp: string };
}

const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

/** Fills the view with ledges. Higher ones are narrower, and more often drift or crumble. */
function addLedges(world: HopTypes['world'], { random, options }: Play<HopTypes>): void {
  while (world.top < world.floor + HEIGHT) {
    const hard = Math.min(world.top / 9000, 1);
    const width = 90 - 45 * hard;
    const x = width / 2 + random() * (WIDTH - width);
    const drift = random() < hard ? 1 + hard : 0;
    const usual = random() < 0.1 + hard / 2 ? 'crumbly' : 'firm';
    const kind = random() < options.springChance ? 'spring' : usual;
    world.ledges.push({ x, y: (world.top += GAP), width, drift, kind });
  }
  while (world.ledges[0].y < world.floor) world.ledges.shift();
}

export const hopRules = defineRules<HopTypes>({
  id: 'hop',
  actions: ['left', 'right'],
  pointer: 'x',
  options: { springChance: { default: 0.12, min: 0, max: 1, fractional: true } },

  create(play) {
    const ledges: Ledge[] = [{ x: WIDTH / 2, y: 20, width: WIDTH, drift: 0, kind: 'firm' }];
    const hopper = { x: WIDTH / 2, y: 20, vx: 0, vy: 0, target: null };
    const world = { ...hopper, score: 0, floor: 0, top: 20, ledges };
    addLedges(world, play);
    return world;
  },
  // Whichever was used last, keys or pointer, steers.
  press: (world) => void (world.target = null),
  point: (world, { pointer }) => void (world.target = pointer?.x ?? null),

  step(world, play) {
    const keys = Number(play.held('right')) - Number(play.held('left'));
    const pull = world.target === null ? keys * RUN : (world.target - world.x) / 5;
    world.vx += (clamp(pull, -RUN, RUN) - world.vx) * 0.35;
    world.vy -= GRAVITY;
    world.x = clamp(world.x + world.vx, REACH, WIDTH - REACH);

    for (const ledge of world.ledges) {
      ledge.x += ledge.drift;
      if (Math.abs(ledge.x - WIDTH / 2) > (WIDTH - ledge.width) / 2) ledge.drift *= -1;
      const isOver = Math.abs(world.x - ledge.x) < ledge.width / 2 + REACH;
      if (!isOver || world.y < ledge.y || world.y + world.vy > ledge.y) continue;
      world.y = ledge.y;
      world.vy = BOUNCE[ledge.kind];
      if (ledge.kind === 'crumbly') ledge.y -= HEIGHT;
      play.emit({ type: ledge.kind });
    }
    world.y += world.vy;
    world.floor = Math.max(world.floor, world.y - HEIGHT * 0.6);
    world.score = Math.max(world.score, Math.floor(world.y / 10));
    if (world.y < world.floor - 30) play.end('lost');

    addLedges(world, play);
  },
});
