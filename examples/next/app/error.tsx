'use client';

import type { ReactElement } from 'react';

/** Shown in place of a page whose database is away. The layout stays, and keeps sending runs. */
export default function ErrorPage(): ReactElement {
  return (
    <>
      <h1>The board is out of reach</h1>
      <p>
        <a href="">Try again</a> in a moment.
      </p>
    </>
  );
}
