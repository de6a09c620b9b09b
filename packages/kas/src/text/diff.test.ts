import { applyPatch } from 'diff';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  applyHunks,
  applySplices,
  countChanges,
  diffText,
  matchLineEndings,
  parsePatch,
  replaySplices,
  unifiedDiff,
} from './index.ts';

const seeded = { seed: 7, numRuns: 300 };
const textOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 400, size: 'max' }).map((parts) => parts.join(''));
const anyText = textOf(
  'a',
  'word ',
  '\n',
  '\r\n',
  'same line\n',
  '😀',
  '😁',
  '文',
  '-- x\n',
  '++ y\n',
  '@@\n',
  '```\n',
);
const edited = (texts) =>
  fc.tuple(texts, fc.array(fc.tuple(fc.nat(), fc.nat(30), texts), { maxLength: 8 })).map(([before, edits]) => {
    const characters = [...before];
    for (const [at, count, insert] of edits)
      characters.splice(at % (characters.length + 1), count, ...[...insert].slice(0, 25));
    return [before, characters.join('')];
  });
const pairs = (texts) => fc.oneof(edited(texts), fc.tuple(texts, texts));
const labels = { from: 'a/f', to: 'b/f' };

describe('diffText', () => {
  test('replays exactly, and splits no character', () => {
    fc.assert(
      fc.property(pairs(anyText), ([before, after]) => {
        const splices = diffText(before, after);
        expect(applySplices(before, splices)).toBe(after);
        expect(splices.every(({ insert }) => insert.isWellFormed())).toBe(true);
      }),
      seeded,
    );
  });

  const numbers = Array.from({ length: 60_000 }, (_, index) => (index * 7919) % 100_003);
  test.each([
    ['distinct lines', numbers.map((n) => `line ${n}\n`).join('')],
    ['one long line', numbers.join(' ')],
    ['one line repeated', 'the same line again\n'.repeat(30_000)],
    ['one letter repeated', 'a'.repeat(600_000)],
    ['few distinct lines', numbers.map((n) => `state ${n % 3}\n`).join('')],
  ])('grows with the change, not with the text, in %s', (_, before) => {
    const edits = Array.from({ length: 100 }, (_, index) => ({
      from: index * 3001,
      to: index * 3001 + 2,
      insert: 'EDITED',
    }));
    const after = applySplices(before, edits);
    const splices = diffText(before, after);
    expect(applySplices(before, splices) === after).toBe(true);
    expect(JSON.stringify(splices).length).toBeLessThan(edits.length * 1000);
  });
});

describe('splices', () => {
  test('a history replays to its last version', () => {
    fc.assert(
      fc.property(fc.array(edited(anyText), { maxLength: 6 }), (steps) => {
        const versions = ['', ...steps.flat()].map((text) => `${'padding '.repeat(500)}${text}`);
        const history = versions.slice(1).map((text, index) => diffText(versions[index], text));
        expect(replaySplices(versions[0], history)).toBe(versions.at(-1));
      }),
      { ...seeded, numRuns: 100 },
    );
  });

  test('those made for another text are refused', () => {
    const cut = (from, to) => ({ from, to, insert: '' });
    expect(() => applySplices('abc', [cut(2, 9)])).toThrow(RangeError);
    expect(() => applySplices('abc', [cut(0, 2), cut(1, 3)])).toThrow(RangeError);
  });
});

describe('unifiedDiff', () => {
  test('is read by another implementation and by our own', () => {
    fc.assert(
      fc.property(
        pairs(textOf('a', 'b\n', '\n', 'same\n', '-- x\n', '++ y\n', '@@\n', '```\n', '  in\n')),
        ([before, after]) => {
          fc.pre(before !== after);
          const diff = unifiedDiff(before, after, labels);
          expect(applyPatch(before, diff)).toBe(after);
          expect(applyHunks(before, parsePatch(diff)[0].hunks)).toBe(after);
        },
      ),
      seeded,
    );
  });

  test('shows three lines of context, and nothing for equal texts', () => {
    expect(unifiedDiff('1\n2\n3\n4\n5\n', '1\n2\n3\n4\nV', labels)).toBe(
      '--- a/f\n+++ b/f\n@@ -2,4 +2,4 @@\n 2\n 3\n 4\n-5\n+V\n\\ No newline at end of file\n',
    );
    expect(unifiedDiff('a', 'a', labels)).toBe('');
  });
});

test('countChanges counts lines, however many changed', () => {
  expect(countChanges('a\nb\nc\n', 'a\nB\nc\nd\n')).toEqual({ added: 2, removed: 1 });
  expect(countChanges('', 'a')).toEqual({ added: 1, removed: 0 });
  for (const line of [(index) => `${index}\n`, () => 'same\n']) {
    const lines = Array.from({ length: 40_000 }, (_, index) => line(index));
    const changed = lines.map((text, index) => (index % 80 ? text : 'changed\n'));
    expect(countChanges(lines.join(''), changed.join(''))).toEqual({ added: 500, removed: 500 });
  }
});

test('matchLineEndings follows the original', () => {
  expect(matchLineEndings('a\nb\r\n', '\uFEFFx\r\ny')).toBe('\uFEFFa\r\nb\r\n');
  expect(matchLineEndings('\uFEFFa\r\n', 'x\ny\nz\r\n')).toBe('a\n');
});
