export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (sorted.length - 1) * share;
  return (sorted[Math.floor(at)] + sorted[Math.ceil(at)]) / 2;
}

export const median = (values) => quantile(values, 0.5);

export function demand(condition, reason) {
  if (!condition) throw new Error(reason);
}

/** Makes a function that does its work at the first call only. */
export function once(work) {
  let result;
  return () => (result ??= work());
}

/**
 * Measures rows side by side. A row `needs` samplers by name, and `read`s one round of their
 * samples as `{ ours, other, note }`, with a `fault` if the two cannot be compared. Each round
 * calls each sampler once, however many rows need it, and every second round goes backwards, so
 * that drift falls on both sides alike. A row whose two sides are sampled at the same moment
 * `isPaired`, and gives the round with the median ratio.
 */
export async function measureRows(rows, rounds) {
  const samples = new Map(rows.flatMap(({ needs }) => Object.values(needs)).map((s) => [s, []]));
  const errors = new Map();
  for (let round = 0; round < rounds; round++) {
    const order = round % 2 ? [...samples.keys()].reverse() : [...samples.keys()];
    for (const sampler of order) {
      if (errors.has(sampler)) continue;
      try {
        samples.get(sampler).push(await sampler());
      } catch (error) {
        errors.set(sampler, error);
      }
      process.stderr.write('.');
    }
  }
  process.stderr.write('\n');

  return rows.map((row) => {
    const needs = Object.entries(row.needs);
    const error = needs.map(([, sampler]) => errors.get(sampler)).find(Boolean);
    if (error) return { ...row, error };
    const all = Array.from({ length: rounds }, (_, round) =>
      row.read(Object.fromEntries(needs.map(([name, s]) => [name, samples.get(s)[round]]))),
    );
    const readings = all.filter(({ fault }) => !fault);
    if (readings.length <= rounds / 2)
      return { ...row, error: new Error(all.find(({ fault }) => fault).fault) };
    if (row.isPaired) {
      const byRatio = readings.toSorted((a, b) => a.ours / a.other - b.ours / b.other);
      return { ...row, ...byRatio[Math.floor(byRatio.length / 2)], readings };
    }
    const { combine = median } = row;
    const [ours, other] = ['ours', 'other'].map((side) =>
      readings[0][side] === undefined ? undefined : combine(readings.map((each) => each[side])),
    );
    const typical = readings.find((reading) => reading.ours === ours) ?? readings[0];
    return { ...row, ours, other, note: typical.note, readings };
  });
}
