import * as headless from 'react-pocket-arcade/headless';
import { contest } from './contest.js';

const [id, replay] = process.argv.slice(2);
const rules = Object.values(headless).find((value) => value.id === id);
const idle = headless.createRun(rules, contest);
idle.step(1000);

const verdict = headless.verifyReplay(rules, replay, contest);
console.log(JSON.stringify({ verdict, replayWithoutKeys: idle.replay() }));
