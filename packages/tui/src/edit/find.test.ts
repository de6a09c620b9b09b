import { Text } from '@codemirror/state';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearestMatch, STRETCH } from './find.ts';

test('finds the nearest match either way, round the ends and across the joins between stretches', () => {
  const nearJoins = fc
    .tuple(fc.nat(3), fc.integer({ min: -4, max: 4 }))
    .map(([n, off]) => Math.max(0, n * STRETCH + off));
  const property = fc.property(
    fc.array(nearJoins, { maxLength: 3 }),
    nearJoins,
    fc.boolean(),
    (places, from, isBackward) => {
      const text = places.reduce(
        (text, at) => `${text.slice(0, at)}A.\nb${text.slice(at + 4)}`,
        'ax\nb'.repeat((3 * STRETCH) / 4),
      );
      const all = Array.from(text.matchAll(/A\.\nb/g), ({ index }) => index);
      const nearest = isBackward
        ? (all.findLast((at) => at < from) ?? all.at(-1))
        : (all.find((at) => at >= from) ?? all[0]);
      expect(nearestMatch(Text.of(text.split('\n')), 'a.\nb', from, isBackward)).toBe(nearest);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});
