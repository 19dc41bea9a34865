import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: 'boolean' },
    profile: { type: 'boolean' },
    rounds: { type: 'string' },
  },
});

const rounds = values.rounds ?? (values.quick || values.profile ? 1 : undefined);
if (rounds !== undefined && !/^[1-9]\d*$/.test(rounds))
  throw new Error('--rounds takes a whole number from 1.');

/** What the command line asks for. */
export const settings = {
  section: positionals[0],
  filter: positionals.slice(1).join(' ').toLowerCase(),
  quick: !!values.quick,
  profile: !!values.profile,
  rounds: rounds && Number(rounds),
};
