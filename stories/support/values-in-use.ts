import type { Args, ArgTypes } from 'storybook/internal/types';

/** The event by which a story tells the outer page its `valuesInUse`. */
export const VALUES_IN_USE = 'arcade/values-in-use';

/** What the game uses for each prop that the args leave out. Null is "none". */
export function valuesInUse(rows: ArgTypes, args: Args): Args {
  const unset = Object.entries(rows).filter(([name, row]) => row.unsetValue && args[name] == null);
  return Object.fromEntries(
    unset.map(([name, row]) => [name, args[name] === null ? null : (row.unsetValue(args) ?? null)]),
  );
}

/**
 * Has the controls show these values. A `value` among a control's settings takes the place of its
 * arg on screen only, so it never reaches the game, the code or the URL.
 */
export function showValues<Rows extends ArgTypes>(rows: Rows, values: Args): Rows {
  const shown = Object.entries(rows).map(([name, row]) => {
    if (!row.control) return [name, row];
    const control: Args = { ...(row.control as object), value: values[name] ?? undefined };
    if (!(name in values)) delete control.value;
    return [name, { ...row, control }];
  });
  return Object.fromEntries(shown);
}
