import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Transcript } from './transcript.ts';

const LIMIT = 20_000;

function transcribe(bytes: Buffer, pieceSize: number): string {
  let text = '';
  const transcript = new Transcript(LIMIT, (more) => {
    text += more;
  });
  for (let at = 0; at < bytes.length; at += pieceSize) transcript.add(bytes.subarray(at, at + pieceSize));
  transcript.end();
  return text;
}

test('however it is split, text is kept whole, or else its start and its end are', () => {
  const texts = fc.tuple(fc.string({ unit: fc.constantFrom('a', '\n', 'é', '植', '🌳'), minLength: 1 }), fc.nat(5000));
  const property = fc.property(texts, fc.integer({ min: 50, max: 70_000 }), ([unit, times], pieceSize) => {
    const text = unit.repeat(times);
    const [start = '', end = ''] = transcribe(Buffer.from(text), pieceSize).split(/\n\[….*…\]\n/);
    if (Buffer.byteLength(text) < LIMIT - 300) expect(start).toBe(text);
    expect([text.startsWith(start), text.endsWith(end || start), Buffer.byteLength(start + end) <= LIMIT]).toEqual([
      true,
      true,
      true,
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('binary output becomes text that can be stored, within the limit', () => {
  const text = transcribe(Buffer.alloc(100_000, Buffer.from([0, 0xff])), 4096);
  expect(text).not.toContain('\0');
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(LIMIT);
});
