import fc from 'fast-check';
import { pentominoes } from '../rules/pentominoes';

const whole = (min, max) => fc.integer({ min, max });

/** Any mix of options that fit together. */
export const anyOptions = fc.record(
  {
    preset: fc.constantFrom('marathon', 'sprint', 'ultra', 'classic'),
    columns: whole(5, 14),
    rows: whole(6, 24),
    lineGoal: fc.option(whole(1, 20)),
    startLevel: whole(1, 20),
    linesPerLevel: fc.option(whole(1, 10)),
    startRows: whole(0, 4),
    rotation: fc.constantFrom('srs', 'classic'),
    randomizer: fc.constantFrom('bag', 'uniform'),
    gravity: fc.constantFrom('level', 'time'),
    scoring: fc.constantFrom('modern', 'classic'),
    hold: fc.boolean(),
    hardDrop: fc.boolean(),
    softDropFactor: fc.option(fc.constantFrom(1, 20, 6000), { freq: 2 }),
    lockDelayTicks: fc.option(whole(1, 40), { freq: 2 }),
    dasTicks: whole(1, 12),
    arrTicks: whole(0, 4),
    speed: fc.constantFrom(0.25, 0.7, 1, 1.5, 2),
    pieces: fc.constantFrom(null, null, pentominoes, ['#', '#.#', { path: 'EEES', pivot: 0 }]),
    board: fc.constantFrom(['#.#', '.####'], '#####'),
  },
  { requiredKeys: [] },
);
