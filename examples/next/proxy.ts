import { NextResponse, type NextRequest } from 'next/server';

/** Next.js answers 500 to a broken escape in a dynamic route, such as /replays/%E0%A4%A. */
export function proxy(request: NextRequest): NextResponse {
  return request.nextUrl.pathname.includes('%')
    ? NextResponse.rewrite(new URL('/nowhere', request.url))
    : NextResponse.next();
}

export const config = { matcher: '/replays/:path*' };
