import * as headless from 'react-pocket-arcade/headless';

const [id, createBot] = process.argv.slice(2);
const rules = Object.values(headless).find((value) => value.id === id);
const setup = { seed: 7, options: { timeLimitSeconds: 30 } };
const run = headless.createRun(rules, setup);
for (const bot = headless[createBot](); !run.result; run.step()) bot(run);

const verdict = headless.verifyReplay(rules, run.replay(), setup);
console.log(JSON.stringify({ result: run.result, verdict }));
