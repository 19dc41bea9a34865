import getStream, { MaxBufferError } from 'get-stream';
import { clientAddress } from './client-address';
import { allowRequest, WINDOW_SECONDS } from './rate-limit';
import { refuse } from './refusals';

/** A minute of play takes about 2,000 characters. */
const MAX_BODY_LENGTH = 200_000;

type Handler = (body: Record<string, unknown>) => Promise<{ ok: boolean; isNew?: boolean }>;

/** Counts the body as it arrives, since a client can leave Content-Length out. */
async function readBody({ body }: Request): Promise<Record<string, unknown>> {
  const text = body && (await getStream(body, { maxBuffer: MAX_BODY_LENGTH }));
  return JSON.parse(text || '{}') ?? {};
}

/** Makes a route of JSON in and JSON out, which limits each client's rate and the body's size. */
export function apiRoute(name: string, handle: Handler): (request: Request) => Promise<Response> {
  return async (request) => {
    // Each route counts apart, so that a player who restarts a lot can still send a run.
    if (!(await allowRequest(`${name} ${clientAddress(request)}`))) {
      const headers = { 'retry-after': String(WINDOW_SECONDS) };
      return Response.json(refuse('too-many'), { status: 429, headers });
    }
    let body;
    try {
      body = await readBody(request);
    } catch (error) {
      return error instanceof MaxBufferError
        ? Response.json(refuse('too-large'), { status: 413 })
        : Response.json(refuse('bad-request'), { status: 400 });
    }
    const answer = await handle(body);
    return Response.json(answer, { status: !answer.ok ? 422 : answer.isNew ? 201 : 200 });
  };
}
