import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyBlocks, PatchError, parseBlocks } from './index.ts';

const block = (search, replace) => `<<<<<<< SEARCH\n${search}\n=======\n${replace}\n>>>>>>> REPLACE\n`;
const patch = (text, search, replace) => applyBlocks(text, parseBlocks(block(search, replace)));

function failure(text, reply) {
  try {
    applyBlocks(text, parseBlocks(reply));
  } catch (error) {
    return error;
  }
}

describe('parseBlocks', () => {
  test('reads blocks among fences and talk, with CRLF and markers of any length', () => {
    const reply = `Sure!\n\`\`\`md\n${block('a', 'b')}\`\`\`\nAnd:\n<<<<< SEARCH\nc\nd\n=====\n>>>>>>>>> REPLACE`;
    expect(parseBlocks(reply.replaceAll('\n', '\r\n'))).toEqual([
      { search: 'a', replace: 'b' },
      { search: 'c\nd', replace: '' },
    ]);
  });

  test('finds none in an ordinary text', () => {
    expect(parseBlocks('Title\n=======\n<<<<<<< HEAD\n>>> replace(x)\n>>> replace\n')).toEqual([]);
  });

  test.each([
    '<<<<<<< SEARCH\na\n=======\nb\n',
    `<<<<<<< SEARCH\na\n=======\n${block('c', 'd')}`,
    '<<<<<<< SEARCH\na\n>>>>>>> REPLACE',
    `${block('c', 'd')}a\n=======\nb\n>>>>>>> REPLACE`,
  ])('refuses the broken block %j', (reply) => {
    expect(() => parseBlocks(reply)).toThrow(PatchError);
  });
});

describe('applyBlocks', () => {
  test.each([
    ['dollar signs and backslashes', 'a\nb\n', 'b', '$& $1 $$ \\1 \\n', 'a\n$& $1 $$ \\1 \\n\n'],
    ['a BOM, CRLF and no final newline', '\uFEFFa\r\nb\r\nc', 'a\nb', 'a\nx\nb', '\uFEFFa\r\nx\r\nb\r\nc'],
    [
      'curly quotes',
      '“It’s  teh end,” she said.\n',
      '"It\'s teh end," she said.',
      '"It\'s the end," she said.',
      '“It’s  the end,” she said.\n',
    ],
    ['a rewrapped quote', 'one two\nthree four\n', 'one two three four', 'one two three 4', 'one two\nthree 4\n'],
    ['trailing spaces', 'a  \nb  \nc\n', 'a\nb', 'a\nB', 'a  \nB  \nc\n'],
    ['a removed line', 'a\r\n  b\r\nc\r\n', 'b', '', 'a\r\nc\r\n'],
    ['a removed last line', 'a\nb', 'b', '', 'a'],
    ['a removed paragraph', 'a\n\nb\n\nc\n', 'b\n', '', 'a\n\nc\n'],
    ['a removed word', 'a very big dog\n', 'very ', '', 'a big dog\n'],
    ['a quote that is also part of a word', 'max = 10\nx = 1\n', 'x = 1', 'x = 2', 'max = 10\nx = 2\n'],
    [
      'a quote without its indentation',
      'def f():\n    if a:\n        b()\n',
      'if a:\n    b()',
      'if a:\n    for c in d:\n        b()\ne()',
      'def f():\n    if a:\n        for c in d:\n            b()\n    e()\n',
    ],
    ['one line without its indentation', 'def f():\n    a()\n', 'a()', 'a()\nb()', 'def f():\n    a()\n    b()\n'],
    [
      'indentation that only the replacement has',
      'def f():\n    a()\n',
      'a()',
      '    a()\n    b()',
      'def f():\n    a()\n    b()\n',
    ],
    [
      'indentation that only the first line lacks',
      'def f():\n    a()\n',
      'a()',
      'a()\n    b()',
      'def f():\n    a()\n    b()\n',
    ],
    ['too much indentation', 'a()\nb()\n', '    a()', '    if x:\n        a()', 'if x:\n    a()\nb()\n'],
    [
      'spaces for tabs',
      '\tif a {\n\t\tb()\n\t}\n',
      '  if a {\n    b()',
      '  if a {\n    for {\n      b()\n    }',
      '\tif a {\n\t\tfor {\n\t\t\tb()\n\t\t}\n\t}\n',
    ],
    [
      'an underline in the quote',
      'Summary\n=======\nold\n',
      'Summary\n=======\nold',
      'Results\n=======\nnew',
      'Results\n=======\nnew\n',
    ],
    ['an underline in the quote alone', 'Summary\n=======\nold\n', 'Summary\n=======', '# Summary', '# Summary\nold\n'],
    [
      'an underline in the replacement alone',
      '# Summary\nold\n',
      '# Summary',
      'Summary\n=======',
      'Summary\n=======\nold\n',
    ],
    ['a stray divider', 'a\nb\n', 'a', 'something else\n=======', 'something else\nb\n'],
    ['an empty text', '', '', 'new', 'new'],
  ])('handles %s', (_, text, search, replace, expected) => {
    expect(patch(text, search, replace)).toBe(expected);
  });

  test('an absent quote fails with the nearest real lines', () => {
    const text = `${'Filler about other things.\n'.repeat(50)}The budget is 40,000 euros.\n${'More filler.\n'.repeat(50)}`;
    const error = failure(text, block('The budget is 45,000 euros.', 'x'));
    expect(error).toMatchObject({ fault: 'absent', nearest: expect.stringContaining('The budget is 40,000 euros.') });
    expect(error.nearest.split('\n')).toHaveLength(5);
  });

  test('a quote that stands twice fails with both places', () => {
    const error = failure('first\n“x”\n\n\n\n\nsecond\n“x”\n', block('"x"', 'y'));
    expect(error).toMatchObject({ fault: 'ambiguous', nearest: expect.stringMatching(/first.*second/s) });
    expect(failure('a\n', block('', 'y')).fault).toBe('ambiguous');
  });

  test('blocks that overlap are refused, and none sees the work of another', () => {
    expect(failure('a\nb\nc\n', block('a\nb', 'x') + block('b\nc', 'y')).fault).toBe('overlap');
    expect(failure('a\n', block('a', 'b') + block('b', 'c')).fault).toBe('absent');
  });

  test('changes only what the block changes, however loosely it quotes', () => {
    const line = fc.record({
      indent: fc.constantFrom('', '  ', '\t'),
      words: fc.constantFrom('“quoted”  text', 'it’s $1', 'a\u00a0b', '\\ 文 😀'),
      end: fc.constantFrom('\n', '\r\n', '  \n', '\n\n'),
      chosen: fc.boolean(),
    });
    const straighten = (text) => text.replace(/[“”]/g, '"').replaceAll('’', "'").replace(/\s+/g, ' ');
    fc.assert(
      fc.property(
        fc.array(line, { minLength: 1 }),
        fc.constantFrom('', '\uFEFF'),
        fc.boolean(),
        (lines, bom, loosely) => {
          const render = (mark) =>
            bom +
            lines
              .map((each, n) => `${each.indent}${each.words} ${each.chosen ? mark : 'old'}${n};${each.end}`)
              .join('');
          const quote = ({ words }, mark, n) => `${loosely ? straighten(words) : words} ${mark}${n};`;
          const reply = lines.map((each, n) =>
            each.chosen ? block(quote(each, 'old', n), quote(each, 'new', n)) : '',
          );
          expect(applyBlocks(render('old'), parseBlocks(reply.reverse().join('')))).toBe(render('new'));
        },
      ),
      { seed: 3, numRuns: 300 },
    );
  });

  test('any block either fails as a PatchError or leaves the rest of the text alone', () => {
    const soup = fc
      .array(fc.constantFrom('a', 'b', ' ', '\t', '\n', '\r\n', '"', '“', '=======', '😀'))
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(soup, soup, soup, (middle, search, replace) => {
        const text = `START\n${middle}\nEND`;
        const error = failure(text, block(search, replace));
        if (error) expect(error).toBeInstanceOf(PatchError);
        else expect(patch(text, search, replace)).toMatch(/^START.*END$/s);
      }),
      { seed: 5, numRuns: 1000 },
    );
  });
});
