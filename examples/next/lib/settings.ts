function readCount(name: string, fallback: number): number {
  const text = process.env[name] || String(fallback);
  if (!/^\d+$/.test(text)) throw new Error(`${name} must be a whole number, not "${text}".`);
  return Number(text);
}

/** What one client may ask of each API route. */
export const REQUESTS_PER_MINUTE = readCount('REQUESTS_PER_MINUTE', 60);

/** How many proxies of your own stand before this server, each adding to X-Forwarded-For. */
export const PROXY_COUNT = readCount('PROXY_COUNT', 0);
