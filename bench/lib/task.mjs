import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { BENCH } from './folders.mjs';

const TIMEOUT_MS = 60_000;
/** The compiler finishes in the warm-up, where on its own thread it might run on into the timing. */
const ONE_THREAD = ['--single-threaded'];

/** Runs `measure(input)` of a file in tasks/ in a fresh Node, which no other row has warmed or bent. */
export function runTask(name, input, flags = ONE_THREAD) {
  const output = execFileSync(
    process.execPath,
    ['--expose-gc', ...flags, join(BENCH, 'tasks/main.mjs'), name],
    {
      input: JSON.stringify(input),
      timeout: TIMEOUT_MS,
      env: { ...process.env, NODE_ENV: 'production' },
    },
  );
  const { result, error } = JSON.parse(output);
  if (error) throw new Error(error);
  return result;
}
