const TIMEOUT_MS = 15_000;

/** Asks the site's API. Fails with a message for the player, and never waits for ever. */
export async function post<Answer>(path: string, body: object = {}): Promise<Answer> {
  try {
    const response = await fetch(path, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status >= 500) throw new Error(`Status ${response.status}`);
    return await response.json();
  } catch (cause) {
    throw new Error('The server did not answer. Try again.', { cause });
  }
}
