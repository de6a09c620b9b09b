import { PassThrough } from 'node:stream';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openConnection } from './framing.ts';

test('messages arrive whole and in order, wherever the stream is cut', async () => {
  const texts = fc.array(fc.string({ unit: 'binary' }), { maxLength: 5 });
  const sizes = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 });
  const arrive = async (sent, cuts) => {
    const bodies = sent.map((text) => JSON.stringify({ jsonrpc: '2.0', method: 'say', params: { text } }));
    const bytes = Buffer.from(
      bodies.map((body) => `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`).join(''),
    );
    const socket = new PassThrough();
    const received = [];
    await new Promise((onClose) => {
      const connection = openConnection(socket, { maxBytes: 1000, onClose });
      connection.onNotification('say', ({ text }) => received.push(text));
      connection.listen();
      for (let at = 0, cut = 0; at < bytes.length; at += cuts[cut++ % cuts.length]) {
        socket.write(bytes.subarray(at, at + cuts[cut % cuts.length]));
      }
      socket.end();
    });
    expect(received).toEqual(sent);
  };
  await fc.assert(fc.asyncProperty(texts, sizes, arrive), { seed: 1, numRuns: 200 });
});
