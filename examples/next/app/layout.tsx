import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { RunSender } from '@/components/run-sender';
import './site.css';

export const metadata: Metadata = { title: 'Pocket Arcade' };

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body>
        <nav>
          <Link href="/">Daily challenge</Link>
          <Link href="/games">All games</Link>
          <a href="/nowhere">Get lost</a>
        </nav>
        <main>{children}</main>
        <RunSender />
      </body>
    </html>
  );
}
