import { expect, onTestFinished, test } from 'vitest';
import { serve } from './serve.mjs';

async function start(env) {
  const server = await serve(env);
  onTestFinished(server.close);
  return server;
}

/** The statuses of requests for a ticket, one with each of these sets of headers. */
async function statusesFor(server, headers) {
  const statuses = [];
  for (const header of headers)
    statuses.push((await server.post('/api/tickets', {}, header)).status);
  return statuses;
}

const from = (addresses) => ({ 'x-forwarded-for': addresses });

test('a client cannot pass the rate limit by making up its address', async () => {
  const server = await start({ REQUESTS_PER_MINUTE: '2' });
  const headers = [{}, from('a'), from('b'), { 'x-socket-address': 'c' }];
  expect(await statusesFor(server, headers)).toEqual([200, 200, 429, 429]);
  expect((await server.post('/api/scores')).status).toBe(422);
});

test('behind a proxy, each client that the proxy names has a limit of its own', async () => {
  const server = await start({ REQUESTS_PER_MINUTE: '1', PROXY_COUNT: '1' });
  const headers = ['a', 'b', 'a', 'made-up, b'].map(from);
  expect(await statusesFor(server, headers)).toEqual([200, 200, 429, 429]);
});

test('a body is judged by its size, whether or not it states one', async () => {
  const { url } = await start();
  const statusOf = async (body) =>
    (await fetch(`${url}/api/scores`, { method: 'POST', body, duplex: 'half' })).status;
  const large = JSON.stringify({ replay: 'x'.repeat(200_000) });
  expect(await statusOf(large)).toBe(413);
  expect(await statusOf(new Blob([large]).stream())).toBe(413);
  expect(await statusOf(new Blob(['{}']).stream())).toBe(422);
  expect(await statusOf('{')).toBe(400);
  for (const text of ['', 'null', '7', '{"ticket":{},"replay":""}'])
    expect(await statusOf(text)).toBe(422);
});
