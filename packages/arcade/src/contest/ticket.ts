import type { Seed } from '@arcade/engine/random';

// docs/contests.md describes this format. A ticket must outlive an upgrade of the server.

/** What a ticket says. Whoever holds it can read this, but cannot change it. */
export interface TicketClaims {
  ticketId: string;
  seed: Seed;
  player: string | undefined;
  /** By the server's clock, in milliseconds. */
  issuedAt: number;
}

/** Writes tickets, and reads back only its own. */
export interface Signer {
  sign(claims: TicketClaims): Promise<string>;
  read(ticket: unknown): Promise<TicketClaims | null>;
}

const PREFIX = 'rpt1-';
/** The longest seed and player, with every character escaped, make about 4,300 characters. */
const TICKET = /^rpt1-([\w-]{1,8192})\.([0-9a-f]{64})$/;
const HMAC = { name: 'HMAC', hash: 'SHA-256' };

const toUtf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

const toHex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

const fromHex = (hex: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(hex.match(/../g)!, (pair) => parseInt(pair, 16));

function encode(claims: TicketClaims): string {
  const base64 = btoa(String.fromCharCode(...toUtf8(JSON.stringify(claims))));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function decode(payload: string): TicketClaims {
  const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** `terms` is signed with each ticket but not sent, so a ticket is good only under the same terms. */
export function createSigner(secret: string, terms: string): Signer {
  const importKey = (): ReturnType<typeof crypto.subtle.importKey> =>
    crypto.subtle.importKey('raw', toUtf8(secret), HMAC, false, ['sign', 'verify']);
  const message = (payload: string): Uint8Array<ArrayBuffer> =>
    toUtf8(`${PREFIX}${payload}.${terms}`);

  return {
    async sign(claims) {
      const payload = encode(claims);
      const signature = await crypto.subtle.sign(HMAC, await importKey(), message(payload));
      return `${PREFIX}${payload}.${toHex(new Uint8Array(signature))}`;
    },
    async read(ticket) {
      const match = typeof ticket === 'string' && TICKET.exec(ticket);
      if (!match) return null;
      const [, payload, signature] = match;
      const key = await importKey();
      const isOurs = await crypto.subtle.verify(HMAC, key, fromHex(signature), message(payload));
      return isOurs ? decode(payload) : null;
    },
  };
}
