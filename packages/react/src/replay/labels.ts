const LABELS = {
  replay: 'Replay',
  replayError: 'This replay cannot be shown.',
  replayPosition: 'Position',
  replaySpeed: 'Speed',
};

/** The texts of the replay player, beyond the common ones. */
export type ReplayLabels = typeof LABELS;

export const replayLabels: ReplayLabels = LABELS;
