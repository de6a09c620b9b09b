import { describe, expect, test } from 'vitest';
import { applyHunks, PatchError, parsePatch, unifiedDiff } from './index.ts';

const patch = (text, hunks) => applyHunks(text, parsePatch(`--- a/f\n+++ b/f\n${hunks}`)[0].hunks);

describe('parsePatch', () => {
  test("reads git's headers", () => {
    const diff = [
      'diff --git a/new file b/new file\nnew file mode 100644\n--- /dev/null\n+++ b/new file\t\n@@ -0,0 +1 @@\n+hi\n\\ No newline at end of file',
      'diff --git a/empty b/empty\nnew file mode 100644\nindex 0000000..e69de29',
      'diff --git a/gone b/gone\ndeleted file mode 100644\n--- a/gone\n+++ /dev/null\n@@ -1 +0,0 @@\n-x',
      'diff --git a/a/old b/a/moved\nsimilarity index 100%\nrename from a/old\nrename to a/moved',
      'diff --git "a/caf\\303\\251" "b/caf\\303\\251"\n--- "a/caf\\303\\251"\n+++ "b/caf\\303\\251"\n@@ -1 +1 @@\n-a\n+b',
      '-- \n2.43.0\n',
    ].join('\n');
    expect(parsePatch(diff)).toMatchObject([
      { kind: 'add', path: 'new file', content: 'hi' },
      { kind: 'add', path: 'empty', content: '' },
      { kind: 'delete', path: 'gone' },
      { kind: 'update', path: 'a/old', moveTo: 'a/moved', hunks: [] },
      { kind: 'update', path: 'café', hunks: [{ search: 'a\n', replace: 'b\n' }] },
    ]);
  });

  test('reads the envelope', () => {
    const diff =
      '*** Begin Patch\n*** Add File: n.md\n+a\n+\n+- b\n*** Delete File: d\n*** Update File: u\n*** Move to: v\n' +
      '@@ class A:\n@@   def f():\n-a\n+b\n*** End of File\n*** End Patch\n- a remark';
    expect(parsePatch(diff)).toEqual([
      { kind: 'add', path: 'n.md', content: 'a\n\n- b\n' },
      { kind: 'delete', path: 'd' },
      {
        kind: 'update',
        path: 'u',
        moveTo: 'v',
        hunks: [{ search: 'a\n', replace: 'b\n', under: ['class A:', 'def f():'], atEnd: true }],
      },
    ]);
  });

  test('leaves out the talk around a fenced diff', () => {
    const diff =
      'Here:\r\n```diff\r\n--- f.orig\t2027-01-01\r\n+++ f\r\n@@ ... @@\r\n ```\r\n-a\r\n+b\r\n```\r\n- Changed a\r\n';
    expect(parsePatch(diff)).toMatchObject([{ path: 'f', hunks: [{ search: '```\na\n', replace: '```\nb\n' }] }]);
  });

  test.each([
    '',
    '@@ -1 +1 @@\n-a\n+b\n',
    '--- a/f\n+++ b/f\n@@ -1 +1 @@\n a\n',
    '*** Begin Patch\n*** Add File: f\n+cut sho',
    '*** Begin Patch\n*** Add File: f\nunmarked\n*** End Patch',
    '*** Begin Patch\n*** Add File: f\n# Title\n- item\n*** End Patch',
    '*** Begin Patch\n*** Add File: f\n+a\nunmarked\n*** End Patch',
    '*** Begin Patch\n*** Update File: f\n@@\n-a\n+b\nunmarked\n*** End Patch',
    'diff --git a/p b/p\nBinary files a/p and b/p differ\n',
  ])('refuses %j', (diff) => {
    expect(() => parsePatch(diff)).toThrow(PatchError);
  });
});

describe('applyHunks', () => {
  const twice = 'def a():\n    x = 1\n\ndef b():\n    x = 1\n';
  const second = 'def a():\n    x = 1\n\ndef b():\n    x = 2\n';
  const change = '-    x = 1\n+    x = 2\n';

  test.each([
    ['wrong numbers and counts', 'a\nb\nc\n', '@@ -90,7 +3,1 @@\n a\n-b\n+B\n', 'a\nB\nc\n'],
    ['context that lost its space', 'a\n\nb\nc\n', '@@\na\n\nb\n-c\n+C\n', 'a\n\nb\nC\n'],
    ['a BOM, CRLF and no final newline', '\uFEFFa\r\nb', '@@\n a\n b\n+c\n', '\uFEFFa\r\nb\r\nc'],
    ['other indentation', '\tif a:\n\t\tb\n', '@@\n     if a:\n         b\n+        c\n', '\tif a:\n\t\tb\n\t\tc\n'],
    ['a loosely quoted removal', 'a\n  b \nc\n', '@@\n-b\n', 'a\nc\n'],
    ['part of another line', 'ab\nb\nbc\n', '@@\n-b\n+B\n', 'ab\nB\nbc\n'],
    ['a tie, by line number', twice, `@@ -5 +5 @@\n${change}`, second],
    ['a tie, by a number that is a little off', twice, `@@ -6 +6 @@\n${change}`, second],
    ['a tie, by heading', twice, `@@ -1 +1 @@ def b():\n${change}`, second],
    ['a tie, by order', twice, `@@\n-def b():\n+def c():\n@@\n${change}`, second.replace('b()', 'c()')],
    ['shared context, out of order', 'a\nb\nc\n', '@@\n b\n-c\n+C\n@@\n-a\n+A\n b\n', 'A\nb\nC\n'],
    ['a bare addition, by number', 'a\nb\n', '@@ -1,0 +2 @@\n+x\n', 'a\nx\nb\n'],
    ['a bare addition, by heading', 'a\nb\n', '@@ a\n+x\n', 'a\nx\nb\n'],
  ])('handles %s', (_, text, hunks, expected) => {
    expect(patch(text, hunks)).toBe(expected);
  });

  test.each([
    ['ambiguous', `@@\n${change}`],
    ['absent', '@@ -2 +2 @@\n-    x = 3\n+    x = 2\n'],
    ['overlap', '@@\n-def a():\n+def c():\n@@\n-def a():\n+def ax():\n'],
  ])('fails as %s', (fault, hunks) => {
    expect(() => patch(twice, hunks)).toThrow(expect.objectContaining({ fault }));
  });
});

test('among equal lines far down, a hunk goes where its number says, and a diff gives that number', () => {
  const lines = Array(500).fill('same\n');
  for (const line of [1, 64, 65, 66, 129, 500]) {
    const changed = lines.with(line - 1, 'other\n').join('');
    expect(patch(lines.join(''), `@@ -${line} +${line} @@\n-same\n+other\n`)).toBe(changed);
  }
  const numbered = lines.map((_, n) => `${n + 1}\n`).join('');
  expect(unifiedDiff(numbered, numbered.replace('\n300\n', '\n'), { from: 'a', to: 'b' })).toBe(
    '--- a\n+++ b\n@@ -297,7 +297,6 @@\n 297\n 298\n 299\n-300\n 301\n 302\n 303\n',
  );
});
