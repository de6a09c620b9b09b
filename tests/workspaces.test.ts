import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect } from 'vitest';
import { ROOT } from './support/cas.ts';
import { test } from './support/test.ts';

describe('history', () => {
  test('a large text is compared and exported as a small one is', async ({ cas }) => {
    const filler = 'Plain words.\n'.repeat(30_000);
    await cas.out(['new', 'Large'], { input: `${filler}\n# Old\n` });
    await cas.out(['put'], { input: `${filler}\n# New\n` });
    expect(await cas.out(['diff'])).toContain('\n-# Old\n+# New\n');
    expect(readFileSync((await cas.out(['export', '--html'])).trim(), 'utf8')).toContain('<h1>New</h1>');
    await cas.out(['undo']);
    expect(await cas.out(['cat'])).toBe(`${filler}\n# Old\n`);
  });

  test('log, diff, undo, redo and restore work across a restart, and delete nothing', async ({ cas }) => {
    await cas.out(['new', 'Notes'], { input: 'one\n' });
    await cas.out(['put'], { input: 'one\ntwo\n' });
    await cas.out(['put', 'notes'], { input: '' });
    await cas.killDaemon();
    const after = async (...args) => {
      await cas.out(args);
      return cas.out(['cat']);
    };
    expect(await cas.out(['cat'])).toBe('');
    expect(await after('undo')).toBe('one\ntwo\n');
    expect(await after('undo')).toBe('one\n');
    expect(await cas.run(['undo'])).toMatchObject({ code: 1, stderr: expect.stringContaining('nothing to undo') });
    expect(await after('redo')).toBe('one\ntwo\n');
    expect(await cas.out(['diff'])).toContain(' one\n+two\n');
    expect(await after('restore', 'notes', '1')).toBe('one\n');
    expect(await cas.run(['redo'])).toMatchObject({ code: 1, stderr: expect.stringContaining('nothing to redo') });
    expect(await cas.json(['log'])).toMatchObject(
      [1, 2, 3, 4, 5, 6, 7].map((version) => ({ version, author: 'user' })),
    );
    expect(await cas.out(['cat', '--at', 'v2'])).toBe('one\ntwo\n');
    expect(await cas.out(['diff', 'notes', '2', '3'])).toContain('-one\n-two\n');
    expect(await cas.json(['diff', '2', 'v3'])).toMatchObject({ from: 2, to: 3 });
    expect(await cas.json(['diff', '1'])).toMatchObject({ from: 1, to: 7 });
    expect(await cas.run(['cat', '--at', '9'])).toMatchObject({ code: 1, stderr: expect.stringContaining('1 to 7') });
  });

  test('every version reads back exactly', async ({ cas }) => {
    const client = await cas.connect();
    const piece = fc.oneof(
      fc.constantFrom('\n', '\r\n', '\ufeff', '😀', '😁', '$&', '\\'),
      fc.string({ unit: 'grapheme' }),
    );
    const splice = fc.tuple(fc.nat(), fc.nat(3), fc.array(piece, { maxLength: 3 }));
    const property = fc.asyncProperty(fc.array(splice, { minLength: 10, maxLength: 40 }), async (splices) => {
      const pieces = Array.from({ length: 60 }, (_, i) => `line ${i}\n`);
      const { id } = await client.call('workspace/create', { title: 'Text', content: pieces.join('') });
      const texts = new Map([[1, pieces.join('')]]);
      for (const [at, removed, added] of splices) {
        pieces.splice(at % (pieces.length + 1), removed, ...added);
        const { workspace } = await client.call('workspace/put', { workspace: id, content: pieces.join('') });
        texts.set(workspace.version, pieces.join(''));
      }
      for (const [at, text] of texts)
        expect((await client.call('workspace/get', { workspace: id, at })).content).toBe(text);
    });
    await fc.assert(property, { seed: 4, numRuns: 15 });
  });
});

describe('lifecycle', () => {
  test('rename, set, close and reopen', async ({ cas }) => {
    const id = (await cas.out(['new', 'Draft'])).trim();
    await cas.out(['rename', 'Überblick']);
    await cas.out(['set', 'ÜBER', '--type', 'code', '--language', 'RB']);
    await cas.out(['close']);
    expect(await cas.json(['ls'])).toEqual([]);
    expect((await cas.run(['run', '-w', id, 'shorter'])).stderr).toContain('cas reopen');
    await cas.out(['reopen']);
    expect(await cas.json(['cat'])).toMatchObject({ id, title: 'Überblick', type: 'code', language: 'ruby' });
  });

  test('"close it" and "undo" act on the tab that the client names', async ({ cas }) => {
    const older = (await cas.out(['new', 'Older'], { input: 'a' })).trim();
    await cas.out(['put'], { input: 'b' });
    await cas.out(['new', '-c', 'Newer']);
    expect(await cas.out(['run', '-w', older, 'undo'])).toBe('a');
    await cas.out(['run', '-w', older, 'close it']);
    expect(await cas.json(['ls'])).toMatchObject([{ title: 'Newer' }]);
  });

  test.for([
    ['a workspace', ['rm', 'Diary'], 9000],
    ['a long workspace', ['rm', 'Diary'], 90_000],
    ['a session', ['sessions', 'rm', 'Diary'], 90_000],
  ])('removing %s needs a yes, and leaves no trace on disk', async ([, remove, words], { cas }) => {
    const stored = () =>
      readdirSync(cas.home)
        .filter((name) => name.startsWith('cas.db'))
        .map((name) => readFileSync(join(cas.home, name), 'latin1'))
        .join('');
    await cas.out(['new', 'Other'], { input: 'stays' });
    await cas.out(['new', 'Diary'], { input: `zebrafirst ${'filler '.repeat(words)}` });
    expect(await cas.json(['search', 'zebrafirst'])).toHaveLength(1);
    await cas.out(['put'], { input: 'quokkasecond' });
    expect(await cas.json(['search', 'quokkasecond'])).toHaveLength(1);
    expect((await cas.run(remove)).code).toBe(4);
    expect(stored()).toContain('quokkasecond');
    await cas.out([...remove, '--yes']);
    expect(stored()).not.toMatch(/ebrafirst|uokkasecond/);
    expect(await cas.json(['search', 'stays'])).toMatchObject([{ title: 'Other' }]);
  });

  test("a session's title stays on one line", async ({ cas }) => {
    await cas.out(['new', 'Two\nlines']);
    expect(await cas.json(['sessions'])).toMatchObject([{ title: 'Two lines' }]);
    await cas.out(['sessions', 'rename', 'two', 'A\ttab']);
    expect(await cas.json(['sessions'])).toMatchObject([{ title: 'A tab' }]);
  });

  test('a session can be renamed, and found by its name', async ({ cas }) => {
    await cas.out(['new', 'Notes']);
    await cas.out(['sessions', 'rename', 'notes', 'Taxes 2027']);
    expect(await cas.json(['ls', '-s', 'taxes'])).toMatchObject([{ title: 'Notes' }]);
  });

  test('a workspace holds 8 MB and no more', async ({ cas }) => {
    const full = 'é'.repeat(4 * 2 ** 20);
    await cas.out(['new', 'Big'], { input: full });
    expect(await cas.run(['put'], { input: `${full}x` })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('8 MB'),
    });
    expect((await cas.out(['cat'])) === full).toBe(true);
  });
});

describe('cas edit', () => {
  const editor = (cas, script) => {
    writeFileSync(join(cas.folder, 'my editor'), script);
    return { env: { EDITOR: `sh '${cas.folder}/my editor'`, CAS: join(ROOT, 'cas'), TMPDIR: cas.cwd } };
  };

  test('merges with a change made meanwhile, across a restart of the daemon', async ({ cas }) => {
    await cas.out(['new', 'Plan; rm -rf $HOME'], { input: 'a\n\nb\n\nc\n' });
    const script = `printf 'A\\n\\nb\\n\\nc\\n' | "$CAS" put; "$CAS" daemon stop; printf 'a\\n\\nb\\n\\nC\\n' > "$1"`;
    expect((await cas.run(['edit'], editor(cas, script))).stderr).toContain('merged');
    expect(await cas.out(['cat'])).toBe('A\n\nb\n\nC\n');
    expect(readdirSync(cas.cwd)).toEqual([]);
  });

  test('keeps the text when the editor fails', async ({ cas }) => {
    await cas.out(['new', 'Plan'], { input: 'old' });
    const { code, stderr } = await cas.run(['edit'], editor(cas, 'echo new > "$1"; exit 1'));
    expect([code, await cas.out(['cat'])]).toEqual([1, 'old']);
    expect(readFileSync(/kept in (.*)/.exec(stderr)[1], 'utf8')).toBe('new\n');
  });
});

describe('search', () => {
  const TEXTS = {
    Menu: 'Crème brûlée for the CAFÉ, don’t rush 🎉',
    Trip: '明日は東京都に行きます。서울에서 만나요. ภาษาไทยง่าย',
    Code: 'use c++ and a->b; "quoted" OR NOT foo_bar 100%',
    Plain: 'Привет, мир. Plan c is a cat.',
  };

  test('finds words in any script, with any punctuation', async ({ cas }) => {
    const client = await cas.connect();
    for (const [title, content] of Object.entries(TEXTS)) await client.call('workspace/create', { title, content });
    const expected = {
      Menu: ['creme', 'café', 'BRÛL', "don't", '🎉', 'menu', 'rush?'],
      Trip: ['東京', '京', '서울', 'ไทย', '行き 明日'],
      Code: ['c++', '->', 'a->b', '"quoted', 'OR NOT', 'foo_bar', '%'],
      Plain: ['привет', 'cat plan'],
    };
    for (const [title, queries] of Object.entries(expected)) {
      for (const words of queries) {
        expect([words, (await client.call('search', { words })).map((hit) => hit.title)]).toEqual([words, [title]]);
      }
    }
    for (const words of ['京東', 'cat menu', '*', '(', 'NEAR(a', 'words:x', '^']) {
      expect([words, await client.call('search', { words })]).toEqual([words, []]);
    }
  });

  test('finds words that lie far apart in a long text, and every phrase and no half word where it is cut', async ({
    cas,
  }) => {
    const client = await cas.connect();
    const han = Array.from({ length: 20_000 }, (_, n) => String.fromCharCode(0x4e00 + n)).join('');
    const content = `${han} alpha ${'xyzxyzxyzq '.repeat(9000)} omega`;
    await client.call('workspace/create', { title: 'Long', content });
    await client.call('workspace/create', { title: 'Other', content: `${'filler '.repeat(9000)} omega beta` });
    const titles = async (words: string) => (await client.call('search', { words })).map((hit) => hit.title);
    const searches = ['omega', 'omega alpha long', 'alpha beta', han.slice(16_000, 16_900)].map(titles);
    expect(await Promise.all(searches)).toEqual([['Other', 'Long'], ['Long'], [], ['Long']]);
    for (const half of ['yzx', 'zxy', 'xyzq', 'xyzxyzq', 'yzq', 'zq', 'q', 'x', 'xy'])
      expect(await titles(half)).toEqual([]);
  });

  test('covers messages and the current text of large workspaces, and shows the place', async ({ cas }) => {
    cas.provider.reply('Otters hold hands.');
    const { session } = await cas.json(['run', 'what do they do?']);
    const id = (await cas.out(['new', 'Long'], { input: `${'é ﬁller '.repeat(60_000)}\nthe ötters swim` })).trim();
    expect(await cas.json(['search', 'otters'])).toMatchObject([
      { workspace: id, snippet: 'the ötters swim' },
      { session, workspace: null, snippet: 'Otters hold hands.' },
    ]);
    await cas.out(['put'], { input: 'gone' });
    expect(await cas.json(['search', 'swim'])).toEqual([]);
  });
});
