import { submitRun } from '@/lib/submit';

/** A minute of play takes about 2,000 bytes, and a ticket lasts an hour. */
const MAX_BODY_BYTES = 200_000;

export async function POST(request: Request): Promise<Response> {
  // Node reads no more than the stated length, and a body that states none could be endless.
  const length = Number(request.headers.get('content-length') ?? Infinity);
  if (length > MAX_BODY_BYTES)
    return Response.json({ ok: false, reason: 'This run is too large.' }, { status: 413 });

  const body = await request.json().catch(() => null);
  const receipt = submitRun(body ?? {});
  return Response.json(receipt, { status: receipt.ok ? 201 : 422 });
}
