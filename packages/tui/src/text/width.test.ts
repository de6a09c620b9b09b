import { findClusterBreak } from '@codemirror/state';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitEnd, glyphEnd, textWidth } from './width.ts';

const GLYPHS = {
  a: 1,
  '“': 1,
  植: 2,
  '\t': 4,
  'e\u0301': 1,
  'か\u3099': 2,
  '❤\ufe0f': 2,
  '⌚': 2,
  '👩‍🌾': 2,
  '🇯🇵': 2,
  '\u200b': 0,
};

test('a glyph ends where its cluster does, whatever unit is first or second', () => {
  const pairs = Array.from({ length: 0x10000 - 0x20 }, (_, at) => String.fromCharCode(0x20 + at)).flatMap((unit) => [
    `植${unit}`,
    `${unit}a`,
  ]);
  expect(pairs.filter((pair) => glyphEnd(pair, 0) !== findClusterBreak(pair, 0))).toEqual([]);
});

test('a run of flags is taken two letters at a time', () => {
  const flags = '🇯🇵🇫🇷🇧';
  expect([0, 4, 8].map((at) => glyphEnd(flags, at))).toEqual([4, 8, 10]);
});

test('as many whole glyphs fit as their widths allow', () => {
  const property = fc.property(fc.array(fc.constantFrom(...Object.keys(GLYPHS))), fc.nat(12), (glyphs, columns) => {
    const widthOf = (some) => some.reduce((sum, glyph) => sum + GLYPHS[glyph], 0);
    const fitting = glyphs.filter((_, at) => widthOf(glyphs.slice(0, at + 1)) <= columns);
    expect(textWidth(glyphs.join(''))).toBe(widthOf(glyphs));
    expect(fitEnd(glyphs.join(''), columns)).toBe(fitting.join('').length);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
