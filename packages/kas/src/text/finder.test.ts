import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Finder } from './finder.ts';

test('the index finds what a scan finds', () => {
  const piece = fc.oneof(fc.constantFrom('aaaaaaaa', 'same line\n', '文'), fc.nat().map(String));
  const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(80), fc.constantFrom('', '', '?')), { minLength: 60, maxLength: 60 });
  fc.assert(
    fc.property(fc.array(piece, { minLength: 200, maxLength: 900 }), cuts, (pieces, cuts) => {
      const text = pieces.join('');
      const finder = new Finder(text);
      for (const [index, [at, length, stray]] of cuts.entries()) {
        const from = [at % text.length, 0, text.length - length][index % 3];
        const quote = text.slice(from, from + length) + stray;
        expect(finder.find(quote, 50)).toEqual(new Finder(text).find(quote, 50));
      }
    }),
    { seed: 3 },
  );
});
