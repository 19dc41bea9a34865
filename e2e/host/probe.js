import { createGameComponent, defineGame } from 'react-pocket-arcade';
import { defineRules } from 'react-pocket-arcade/headless';

const rules = defineRules({
  id: 'probe',
  actions: ['left', 'right', 'fire', 'flash', 'burst', 'shake'],
  pointer: 'xy',
  options: {},
  presets: { plain: {} },
  create: () => ({ score: 0, steps: 0, inputs: [], pointer: null }),
  press(world, action, play) {
    world.inputs.push(`+${action}`);
    world.score++;
    play.emit({ type: action });
  },
  release: (world, action) => void world.inputs.push(`-${action}`),
  point: (world, play) => void (world.pointer = play.pointer),
  step: (world) => void world.steps++,
  inspect: (world) => structuredClone(world),
});

/** A game of 400 by 300 that writes down each input that reaches its rules, and shows effects on request. */
export const Probe = createGameComponent(
  defineGame({
    rules,
    labels: { title: 'Probe', help: 'Press things.', touchHelp: 'Touch things.', fire: 'Fire' },
    present: () => ({
      width: 400,
      height: 300,
      title: 'title',
      help: 'help',
      touchHelp: 'touchHelp',
      keys: { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'], fire: ['Space'] },
      buttons: [
        { action: 'left', side: 'left' },
        { action: 'right', side: 'right' },
      ],
    }),
    click: 'fire',
    createPainter: ({ effects }) => ({
      onEvent({ type }) {
        if (type === 'flash') effects.flash({ x: 0, y: 0, width: 400, height: 300 }, '#000');
        if (type === 'burst') effects.burst(200, 150, '#000');
        if (type === 'shake') effects.shake();
      },
      foreground() {},
    }),
  }),
  'Probe',
);
