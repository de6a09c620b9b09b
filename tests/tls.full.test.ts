import { once } from 'node:events';
import { createConnection } from 'node:net';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import { expect, onTestFinished } from 'vitest';
import { makeCertificates } from './support/certificates.ts';
import { test } from './support/test.ts';

test('commands share one HTTP/1.1 connection, unless they do not trust its certificate', async ({ cas }) => {
  const { authority, ...tls } = makeCertificates(cas.folder);
  const protocols = [];
  const front = createServer({ ...tls, ALPNProtocols: ['h2', 'http/1.1'] }, (socket) => {
    protocols.push(socket.alpnProtocol);
    pipeline(socket, createConnection(Number(new URL(cas.provider.url).port), '127.0.0.1'), socket, () => {});
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void front.close());
  cas.env.OPENAI_BASE_URL = `https://127.0.0.1:${front.address().port}/v1`;
  cas.provider.respond(() => 'Hello.');

  const ask = ['run', '--ask', 'hello'];
  for (const _ of [1, 2]) expect(await cas.out(ask, { env: { NODE_EXTRA_CA_CERTS: authority } })).toContain('Hello.');
  expect((await cas.run(ask)).stderr).toMatch(/certificate\)\. To trust.*NODE_EXTRA_CA_CERTS/);
  expect([protocols, cas.provider.requests.length]).toEqual([['http/1.1'], 2]);
});
