import { createGameComponent, defineGame } from 'react-pocket-arcade';
import { HEIGHT, hopRules, WIDTH, type HopTypes } from './rules';

const SIZE = 30;

export const hopGame = defineGame<HopTypes>({
  rules: hopRules,
  labels: {
    title: 'Hop',
    help: 'Bounce as high as you can. Broken ledges hold only once.',
    touchHelp: 'Drag to steer.',
  },
  present: () => ({
    width: WIDTH,
    height: HEIGHT,
    title: 'title',
    help: 'help',
    touchHelp: 'touchHelp',
    keys: { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'] },
  }),
  loadSounds: async () => (event) => [
    { hz: 260, toHz: event.type === 'spring' ? 990 : 420, ms: 90 },
  ],

  createPainter({ world, colors, effects, tile, fill }) {
    const down = (height: number): number => HEIGHT - (height - world.floor);
    const colorOf = { firm: colors.blocks[3], crumbly: colors.wall, spring: colors.bonus };
    return {
      onEvent({ type }) {
        if (type !== 'firm') effects.burst(world.x, down(world.y), colorOf[type]);
      },
      foreground() {
        for (let y = (world.floor / 2) % 80; y < HEIGHT; y += 80) fill(0, y, WIDTH, 2, colors.grid);
        for (const { x, y, width, kind } of world.ledges) {
          const left = x - width / 2;
          const parts = kind === 'crumbly' ? 4 : 1;
          for (let part = 0; part < parts; part++)
            tile(left + (part * width) / parts, down(y), width / parts, 14, colorOf[kind]);
          if (kind === 'spring') tile(x - 10, down(y) - 9, 20, 10, colors.food);
        }
        const stretch = Math.min(Math.abs(world.vy), 10) * 0.6;
        const top = down(world.y) - SIZE - stretch;
        const left = world.x - (SIZE - stretch) / 2;
        tile(left, top, SIZE - stretch, SIZE + stretch, colors.player, { sprite: 'ball' });
        for (const side of [-7, 2])
          fill(world.x + side + world.vx / 2, top + 8, 5, 8, colors.field);
        return true;
      },
    };
  },
});

export const Hop = createGameComponent(hopGame, 'Hop');
