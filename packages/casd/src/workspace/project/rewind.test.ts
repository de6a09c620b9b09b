import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rewind } from './rewind.ts';

const file = (lines) => ({ bytes: new TextEncoder().encode(lines.join('\n\n')), mode: 0o644 });

test("however the two take turns on separate lines, only the user's changes remain", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(9), { maxLength: 20 }), async (edited) => {
      const lines = Array.from({ length: 10 }, (_, n) => `const value${n} = first${n};`);
      const expected = [...lines];
      const changes = [];
      for (const [turn, n] of edited.entries()) {
        const before = file(lines);
        lines[n] = `const value${n} = turn${turn};`;
        if (n % 2) expected[n] = lines[n];
        else changes.push({ path: 'a', before, after: file(lines) });
      }
      expect(await rewind(changes, file(lines))).toEqual({ state: file(expected), conflicts: 0 });
    }),
    { seed: 1 },
  );
});
