export const contest = { seed: 7, options: { timeLimitSeconds: 3 } };
