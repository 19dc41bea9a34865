const LABELS = {
  /** The language tag for numbers and for `lang`. */
  locale: 'en',
  /** `ltr` or `rtl`. */
  direction: 'ltr',
  start: 'Play',
  pause: 'Pause',
  resume: 'Resume',
  restart: 'Restart',
  confirmRestart: 'Press again to restart',
  retry: 'Try again',
  playAgain: 'Play again',
  mute: 'Mute',
  unmute: 'Unmute',
  fullscreen: 'Full screen',
  exitFullscreen: 'Exit full screen',
  stopDemo: 'Stop demo',
  loading: 'Loading…',
  playing: 'Playing',
  paused: 'Paused',
  error: 'The game is not available right now.',
  won: 'You win!',
  lost: 'Game over',
  timeout: 'Time is up',
  ended: 'Finished',
  score: 'Score',
  best: 'Best',
  newBest: 'New best!',
  seconds: 'Time',
  secondsLeft: 'Time left',
  left: 'Left',
  right: 'Right',
  up: 'Up',
  down: 'Down',
  spaceKey: 'Space',
};

/** The texts of every game. */
export type CommonLabels = typeof LABELS;

export const commonLabels: CommonLabels = LABELS;
