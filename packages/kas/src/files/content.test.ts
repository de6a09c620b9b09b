import { expect, test } from 'vitest';
import { binaryOf, bytesOf, bytesOfBinary, textInSlices } from './content.ts';

test.each([0, 1, 2, 3])('a character may lie across two slices, %i bytes in', async (shift) => {
  const text = `\uFEFF${'a'.repeat(shift)}${'😀'.repeat(600_000)}`;
  const bytes = bytesOf(text);
  expect((await textInSlices(bytes)) === text).toBe(true);
  expect(await textInSlices(bytes.subarray(0, -1))).toBeUndefined();
  expect(await textInSlices(bytes.with(-4, 0).subarray(0, -3))).toBeUndefined();
});

test('every byte survives being a character', () => {
  const bytes = Uint8Array.from({ length: 20_000 }, (_, n) => n % 256);
  expect(binaryOf(bytes)).toBe(Buffer.from(bytes).toString('latin1'));
  expect(bytesOfBinary(binaryOf(bytes))).toEqual(bytes);
});
