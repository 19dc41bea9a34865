import { subscribe } from 'node:diagnostics_channel';
import type { IncomingMessage } from 'node:http';
import { PROXY_COUNT } from './settings';

const SOCKET_ADDRESS = 'x-socket-address';

/** Next.js shows a route no socket, and passes on any X-Forwarded-For that a client makes up. */
export function noteSocketAddresses(): void {
  subscribe('http.server.request.start', (message) => {
    const { request } = message as { request: IncomingMessage };
    request.headers[SOCKET_ADDRESS] = request.socket.remoteAddress;
  });
}

/** The address that the outermost of our own servers saw. Any before that is the client's own word. */
export function clientAddress({ headers }: Request): string {
  const forwarded = headers.get('x-forwarded-for')?.split(',') ?? [];
  const hops = [...forwarded, headers.get(SOCKET_ADDRESS)];
  return hops.at(-1 - PROXY_COUNT)?.trim() ?? 'unknown';
}
