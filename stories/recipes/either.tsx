import type { ReactElement } from 'react';

/** Shows one of two texts in the room of the longer, so that the change does not move the game. */
export function Either({
  when,
  yes,
  no,
}: {
  when: boolean;
  yes: string;
  no: string;
}): ReactElement {
  return (
    <span className="either" data-other={when ? no : yes}>
      <span>{when ? yes : no}</span>
    </span>
  );
}
