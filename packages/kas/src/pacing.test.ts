import { expect, test } from 'vitest';
import { breathe } from './pacing.ts';

test('a loop that breathes lets a timer fire', async () => {
  let hasFired = false;
  setTimeout(() => {
    hasFired = true;
  });
  for (let round = 0; round < 10_000_000 && !hasFired; round++) await breathe();
  expect(hasFired).toBe(true);
});
