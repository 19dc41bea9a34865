import { playByBot, startRun } from '../lib/headless.mjs';
import { demand } from '../lib/sample.mjs';
import { timeWarm } from '../lib/timing.mjs';

/** Sends a snake down a staircase round a wrapped board. Its bot is too slow on a huge one. */
function playStairs(run, { options, ticks }) {
  const tread = Math.floor(options.columns / 2);
  const turn = (action, wait) => {
    run.press(action);
    run.release(action);
    run.step(Math.min(wait, ticks - run.tick));
  };
  while (run.tick < ticks && !run.result) {
    turn('down', 1);
    turn('right', tread);
  }
  demand(!run.result, `the snake died at tick ${run.tick}`);
}

/** Has a bot play, and notes its inputs, so that they can be timed without its thinking. */
function rehearse(setup) {
  const run = startRun(setup);
  const inputs = [];
  for (const name of ['press', 'release', 'point']) {
    const send = run[name].bind(run);
    run[name] = (value) => {
      inputs.push({ tick: run.tick, name, value });
      send(value);
    };
  }
  if (setup.game === 'snake') playStairs(run, setup);
  else playByBot(run, setup, setup.ticks);
  return { inputs, hud: run.hud };
}

/** The mean cost of a tick in nanoseconds, over a bot's run, and that run's last HUD. */
export function measure(setup) {
  const { inputs, hud } = rehearse(setup);
  function play(run) {
    for (const { tick, name, value } of inputs) {
      run.step(tick - run.tick);
      run[name](value);
    }
    run.step(setup.ticks - run.tick);
    demand(run.hud.score === hud.score, 'the timed run strayed from the rehearsal');
  }
  return { nanoseconds: (timeWarm(play, () => startRun(setup)) * 1e6) / setup.ticks, hud };
}
