import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { merge } from './index.ts';

const seeded = { seed: 11, numRuns: 500 };

test.each([
  ['neighbouring lines', 'a\nb\n', 'A\nb\n', 'a\nB\n', 'A\nB\n'],
  ['two words of a line', 'Due 3 May, teh end.', 'Due 9 May, teh end.', 'Due 3 May, the end.', 'Due 9 May, the end.'],
  [
    'a date in a reworded sentence',
    'We ship on 2027-03-01.\n',
    'We ship on 2027-04-15.\n',
    'The release is planned for 2027-03-01.\n',
    'The release is planned for 2027-04-15.\n',
  ],
  [
    'Chinese',
    '会议在周一举行，请准时。',
    '会议在周三举行，请准时。',
    '会议在周一举行，请务必准时。',
    '会议在周三举行，请务必准时。',
  ],
  ['the same change', 'a\nb\nc\n', 'a\nX\nc\n', 'a\nX\nc\nd\n', 'a\nX\nc\nd\n'],
  ['the same word, and one more', 'teh quik fox', 'the quik fox', 'the quick fox', 'the quick fox'],
  ['the same paragraph, added', 'a\n\nb\n', 'A\n\nnew\n\nb\n', 'a\n\nnew\n\nb\n', 'A\n\nnew\n\nb\n'],
  ['the same line, and one more', '- a\n', '- a\n- b\n', '- a\n- b\n- c\n', '- a\n- b\n- c\n'],
  ['the same line, added last', '- a\n', '- a\n- c\n', '- a\n- b\n- c\n', '- a\n- b\n- c\n'],
  [
    'paragraphs that shifted',
    'Intro here.\n\nWe meet in May. Bring food.\n\nCall me soon.\n',
    'Intro here.\n\nWe meet in June. Bring food.\n\nCall me soon.\n',
    'We meet in May. Bring drinks.\n\nCall me today.\n\nBye.\n',
    'We meet in June. Bring drinks.\n\nCall me today.\n\nBye.\n',
  ],
  [
    'a paragraph between reworded ones',
    'Old one.\n\nOld two.\n',
    'Old one.\n\nMine.\n\nOld two.\n',
    'First now.\n\nSecond now.\n',
    'First now.\n\nMine.\n\nSecond now.\n',
  ],
  ['two additions', '- a\n', '- a\n- user\n', '- a\n- model\n', '- a\n- user\n- model\n'],
  ['two additions with no final newline', '- a', '- a\n- user', '- a\n- model', '- a\n- user\n- model'],
  ['two additions to nothing', '', 'user\n', 'model\n', 'user\nmodel\n'],
  ['two sentences added', 'One.\n', 'One. Mine.\n', 'One. Yours.\n', 'One. Mine. Yours.\n'],
  ['removals that overlap', 'a\nb\nc\nd\n', 'a\nc\nd\n', 'a\nd\n', 'a\nd\n'],
  ['an editor that saves CRLF and a BOM', 'a\nb\n', '\uFEFFA\r\nb\r\n', 'a\nb\nc\n', '\uFEFFA\r\nb\r\nc\r\n'],
  ['an item among restyled ones', '- a\n- b\n', '- a\n- x\n- b\n', '* a\n* b\n', '* a\n- x\n* b\n'],
])('merges %s', (_, base, user, model, text) => {
  expect(merge(base, user, model)).toEqual({ text, conflicts: 0 });
});

test.each([
  [
    'one word',
    'It is on Monday. Teh end.',
    'It is on Tuesday. Teh end.',
    'It happens on Friday. The end.',
    'It is on Tuesday. The end.',
  ],
  ['a number', 'x = 5\n', 'x = 5.5\n', 'x = 6\n', 'x = 5.5\n'],
  ['additions that would fuse', 'f()\n', 'f(a)\n', 'f(b)\n', 'f(a)\n'],
  [
    'a line that the model removed',
    'a\nsee you in May\nc\n',
    'a\nsee you in June\nc\n',
    'a\nc\nd\n',
    'a\nsee you in June\nc\nd\n',
  ],
  ['a line that the user removed', 'a\nold line\nc\n', 'a\nc\n', 'a\nold line, longer\nc\n', 'a\nc\n'],
  ['a line that the user removed, at its start', 'a\nold line\nc\n', 'a\nc\n', 'a\nvery old line\nc\n', 'a\nc\n'],
  [
    'a line that the model removed, at its start',
    'a\nold line\nc\n',
    'a\nvery old line\nc\n',
    'a\nc\n',
    'a\nvery old line\nc\n',
  ],
  [
    'a sentence that the model removed',
    'Keep. Drop this\n',
    'Keep. Drop this too\n',
    'Keep.\n',
    'Keep. Drop this too\n',
  ],
  [
    'a line that text was moved into',
    'Due May\n1\n2\n3\nBring a pen\n',
    'Due June\n1\n2\n3\nBring a pen\n',
    'Bring a pen in July\n1\n2\n3\n',
    'Due June\n1\n2\n3\nBring a pen\n',
  ],
  ['a removed word that the model put on a new line', 'first second third\n', 'third\n', 'new\nsecond \n', 'third\n'],
  ['a removed word among new lines', 'one two end\n', 'end\n', 'p\nq\nr\ntwo \n', 'end\n'],
  ['a removed line that the model moved', 'Drop this\na\nb\n', 'a\nb\n', 'a\nb\nDrop this\n', 'a\nb\n'],
  [
    'a changed line that the model moved',
    'Due in May\na\nb\n',
    'Due in June\na\nb\n',
    'a\nb\nDue in May\n',
    'Due in June\na\nb\n',
  ],
  ['a text that the user emptied', 'a\nb\n', '', 'a\nB\n', ''],
])("keeps the user's side of a conflict over %s", (_, base, user, model, text) => {
  expect(merge(base, user, model)).toEqual({ text, conflicts: 1 });
});

test('keeps both changes where the model touched every line of a long text', () => {
  const base = Array.from(
    { length: 3000 },
    (_, index) => `Item ${index} has the colour of batch ${index * 31}.\n`,
  ).join('');
  const user = base.replace('Item 1500 ', 'Thing 1500 ');
  const respell = (text) => text.replaceAll('colour', 'color');
  const { text, conflicts } = merge(base, user, respell(base));
  expect([text === respell(user), conflicts]).toEqual([true, 0]);
});

const gaps = fc.array(fc.constantFrom(' ', ' ', ' ', '. ', '\n', '\n\n'), { minLength: 1, maxLength: 60, size: 'max' });
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.nat(3), fc.constantFrom(' ', '\n')), { maxLength: 5 });

function edit(words, changes, author) {
  const result = [...words];
  for (const [index, [at, removed, added, gap]] of changes.entries()) {
    result.splice(
      at % (result.length + 1),
      removed,
      ...Array.from({ length: added }, (_, n) => `${author}${index}x${n}${gap}`),
    );
  }
  return result.join('');
}

test("never drops the user's words or brings back removed ones, and drops the model's only in a conflict", () => {
  fc.assert(
    fc.property(gaps, edits, edits, (spaces, mine, theirs) => {
      const words = spaces.map((gap, index) => `base${index}${gap}`);
      const [user, model] = [edit(words, mine, 'user'), edit(words, theirs, 'model')];
      const { text, conflicts } = merge(words.join(''), user, model);
      const by = (author, side) => side.match(new RegExp(`\\b${author}[\\dx]+\\b`, 'g')) ?? [];
      expect(by('user', text)).toEqual(by('user', user));
      expect(by('base', user)).toEqual(expect.arrayContaining(by('base', text)));
      if (conflicts > 0) return;
      expect(by('base', text)).toEqual(by('base', user).filter((word) => by('base', model).includes(word)));
      expect(by('model', text)).toEqual(by('model', model));
    }),
    seeded,
  );
});

test('edits to different parts both land', () => {
  fc.assert(
    fc.property(gaps, edits, edits, (spaces, mine, theirs) => {
      const [top, bottom] = ['top', 'bottom'].map((name) => spaces.map((gap, index) => `${name}${index}${gap}`));
      const join = (above, below) => `${above}\n# One\n# Two\n# Three\n${below}\nEnd\n`;
      const [user, model] = [edit(top, mine, 'user'), edit(bottom, theirs, 'model')];
      const merged = merge(join(top.join(''), bottom.join('')), join(user, bottom.join('')), join(top.join(''), model));
      expect(merged).toEqual({ text: join(user, model), conflicts: 0 });
    }),
    seeded,
  );
});

test('a line that both add to a long run of equal ones is added once', () => {
  const run = (count) => 'same\n'.repeat(count);
  expect(merge(`a\nb\n${run(40)}z\n`, `A\nb\n${run(41)}z\n`, `a\nb\n${run(41)}z\n`).text).toBe(`A\nb\n${run(41)}z\n`);
});

test.for([' ', '. ', ',', '🌧'])(
  'changes to different words of one very long line merge, with %j between them',
  (gap) => {
    const words = Array.from({ length: 100_000 }, (_, index) => `w${index}`);
    const places = fc.uniqueArray(fc.nat(words.length / 4 - 1), { minLength: 2, maxLength: 8 });
    const changed = (at) => words.map((word, index) => (at.includes(index / 4) ? word.toUpperCase() : word)).join(gap);
    const check = (all) => {
      const [user, model] = [0, 1].map((side) => changed(all.filter((_, index) => index % 2 === side)));
      const { text, conflicts } = merge(changed([]), user, model);
      expect([conflicts, text === changed(all)]).toEqual([0, true]);
    };
    fc.assert(fc.property(places, check), { seed: 3, numRuns: 5 });
  },
);
