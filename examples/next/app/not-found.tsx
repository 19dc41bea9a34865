import Link from 'next/link';
import type { ReactElement } from 'react';
import { Breakout } from 'react-pocket-arcade/breakout';

export default function NotFound(): ReactElement {
  return (
    <>
      <h1>Page not found</h1>
      <p>
        Take it out on the bricks, or <Link href="/">go home</Link>.
      </p>
      <Breakout text="404" className="above-fold" />
    </>
  );
}
