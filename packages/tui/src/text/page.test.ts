import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Page } from './page.ts';

test('the offsets of some lines take in their line breaks and nothing else', () => {
  const texts = fc.array(fc.constantFrom('word', '\n', '\r\n')).map((parts) => parts.join(''));
  const property = fc.property(texts, fc.nat(5), fc.nat(5), (text, skipped, more) => {
    const offsets = new Page(text).offsetsOf({ from: skipped + 1, to: skipped + 1 + more });
    expect(text.slice(...offsets)).toBe(
      text
        .split(/(?<=\n)/)
        .slice(skipped, skipped + 1 + more)
        .join(''),
    );
  });
  fc.assert(property, { seed: 1 });
});
