import type { Refusal } from './challenge';

const TIMEOUT_MS = 10_000;
const NO_ANSWER = 'The server did not answer.';

/**
 * Asks the site's API, and never waits for ever. Whatever is worth another try throws, with a message
 * for the player. That includes the answers of a proxy, which are not in the API's own form.
 */
export async function post<Answer extends { ok: boolean }>(
  path: string,
  body: object = {},
): Promise<Answer | Refusal> {
  const response = await fetch(path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((cause) => {
    throw new Error(NO_ANSWER, { cause });
  });
  if (response.status === 429) throw new Error('Too many tries just now.');
  const answer = await response.json().catch(() => null);
  if (response.status < 500 && (answer?.ok || answer?.reason)) return answer;
  throw new Error(NO_ANSWER);
}
