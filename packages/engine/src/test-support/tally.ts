import { readGrid } from '../grid';
import { defineRules } from '../rules';

/** A tiny game whose world shows exactly what the engine did to it. */
export const tally = defineRules({
  id: 'tally',
  actions: ['add', 'roll', 'quit'],
  pointer: 'xy',
  options: {
    worth: { default: 1, min: 1, max: 9 },
    mode: { default: 'calm', oneOf: ['calm', 'wild'] },
    loud: { default: false },
    map: {
      default: null,
      parse: (value) => readGrid(value, { letters: '#', maxColumns: 50, maxRows: 50 }),
    },
  },
  presets: { easy: {}, rich: { worth: 5 } },
  viewOptions: ['shiny'],
  create: () => ({ score: 0, steps: 0, log: [] }),
  press(world, action, play) {
    world.log.push(`${play.tick}+${action}`);
    if (action === 'add') world.score += play.options.worth;
    if (action === 'roll') world.score += Math.floor(play.random() * 1000);
    if (action === 'quit') play.end('lost');
    play.emit({ type: action });
  },
  release: (world, action, play) => void world.log.push(`${play.tick}-${action}`),
  point(world, { tick, pointer }) {
    world.log.push(`${tick}@${pointer ? `${pointer.x},${pointer.y}` : 'none'}`);
    world.score += pointer ? (pointer.x * 3 + pointer.y + tick) % 7 : 0;
  },
  step: (world) => void world.steps++,
  stats: (world) => ({ inputs: world.log.length }),
  inspect: (world) => structuredClone(world),
});

export function tap(run, action) {
  run.press(action);
  run.release(action);
}
