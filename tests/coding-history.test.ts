import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect } from 'vitest';
import { calling, patch, readFiles, write, writeFiles } from './support/project.ts';
import { test } from './support/test.ts';

const FREELY = ['--autonomy', 'run'];

function turn(cas, ...calls) {
  cas.provider.reply(calling(...calls), 'Done.');
  return cas.out(['code', '-c', 'change it', ...FREELY]);
}

test("diff, undo and redo take a turn's changes together, byte for byte", async ({ cas }) => {
  const binary = Buffer.from([0, 255, 1]);
  writeFiles(cas.cwd, { 'run.sh': '\uFEFFone\r\ntwo\r\n', 'old/logo.png': binary, 'lib/a.js': 'a\n' });
  chmodSync(join(cas.cwd, 'lib/a.js'), 0o755);
  mkdirSync(join(cas.cwd, 'empty'));
  const first = readFiles(cas.cwd);
  await turn(
    cas,
    patch('run.sh', 'one', '1'),
    patch('run.sh', 'two', '2'),
    ['opfs_delete_file', { file: 'old' }],
    ['opfs_move_file', { from: 'lib', to: 'src/lib' }],
    write('empty/new', 'n\n'),
  );
  const second = readFiles(cas.cwd);
  expect(second).toEqual({ 'run.sh': '\uFEFF1\r\n2\r\n', 'src/lib/a.js': 'a\n', 'empty/new': 'n\n' });
  const diff = await cas.out(['diff']);
  expect(diff).toContain('-\uFEFFone\r\n-two\r\n+\uFEFF1\r\n+2\r\n');
  expect(diff).toContain('Delete old/logo.png (3 bytes)');
  await turn(cas, write('empty/new', 'm\n'));
  expect(await cas.out(['diff'])).toBe('--- a/empty/new\n+++ b/empty/new\n@@ -1,1 +1,1 @@\n-n\n+m\n');
  const third = readFiles(cas.cwd);

  await cas.out(['daemon', 'stop']);
  for (const [command, files] of [
    ['undo', second],
    ['undo', first],
    ['redo', second],
    ['redo', third],
    ['restore 1', first],
    ['undo', third],
    ['restore 1', first],
  ]) {
    await cas.out(command.split(' '));
    expect(readFiles(cas.cwd), command).toEqual(files);
  }
  expect(readdirSync(cas.cwd).sort()).toEqual(['empty', 'lib', 'old', 'run.sh']);
  expect(readFileSync(join(cas.cwd, 'old/logo.png'))).toEqual(binary);
  expect(statSync(join(cas.cwd, 'lib/a.js')).mode & 0o777).toBe(0o755);
  expect((await cas.run(['redo'])).stderr).toContain('nothing to redo');
  expect((await cas.run(['restore', '99'])).stderr).toContain('no version 99');
});

test('undo spares what the user changed since, and says what it left', async ({ cas }) => {
  writeFiles(cas.cwd, { apart: 'one\n\ntwo\n', same: 'x = 1\n', gone: 'a\n', linked: 'a\n', target: 'b\n' });
  await turn(
    cas,
    patch('apart', 'one', 'ONE'),
    patch('same', 'x = 1', 'x = 2'),
    write('gone', 'b\n'),
    write('linked', 'b\n'),
    write('made', 'a\n'),
    write('made', 'b\n'),
  );
  writeFiles(cas.cwd, { apart: 'ONE\n\ntwo, by hand\n', same: 'x = 3\n', made: 'b\nmine\n' });
  for (const name of ['gone', 'linked']) rmSync(join(cas.cwd, name));
  symlinkSync('target', join(cas.cwd, 'linked'));
  const { code, stderr } = await cas.run(['undo']);
  expect(readFiles(cas.cwd)).toEqual({
    apart: 'one\n\ntwo, by hand\n',
    same: 'x = 3\n',
    made: 'b\nmine\n',
    target: 'b\n',
  });
  expect([code, ...stderr.trim().split('\n').slice(1)]).toEqual([
    0,
    'Left 1 place in same that had been changed since.',
    'Left gone as it is: it has been deleted since.',
    'Left linked as it is: it is no longer a plain file that CAS can read.',
    'Left made as it is: it has been changed since.',
  ]);
});

test('a file that the user changed between two turns is read again before it is written', async ({ cas }) => {
  await turn(cas, write('a', 'agent\n'));
  writeFiles(cas.cwd, { a: 'user\n' });
  await expect(turn(cas, write('a', 'again\n'))).rejects.toThrow('changed since it was read');
  expect(await cas.run(['undo'])).toMatchObject({ code: 1, stderr: expect.stringContaining('No file was changed') });
  expect(readFiles(cas.cwd)).toEqual({ a: 'user\n' });
});

test.for(['cancel', 'kill', 'kill between the write and its version'])(
  'a turn that ends by %s can be undone',
  async (how, { cas }) => {
    writeFiles(cas.cwd, { a: 'old\n' });
    cas.provider.reply(calling(write('a', 'new\n')), { fault: 'stall' });
    await cas.out(['code', '-d', 'change it', ...FREELY]);
    await expect.poll(() => cas.provider.requests.length).toBe(2);
    await (how === 'cancel' ? cas.out(['cancel']) : cas.killDaemon());
    if (how.includes('between')) {
      const database = new Sqlite(join(cas.home, 'cas.db'));
      database.exec(`UPDATE project_batches SET version = NULL; DELETE FROM versions WHERE number = 3; UPDATE workspaces SET version = 2;
      UPDATE contents SET text = ''`);
      database.close();
    }
    expect(await cas.out(['diff'])).toContain('-old\n+new\n');
    await cas.out(['undo']);
    expect(readFiles(cas.cwd)).toEqual({ a: 'old\n' });
  },
);

test('history grows with the change, and not with the file', async ({ cas }) => {
  const text = Array.from({ length: 20_000 }, (_, n) => `line ${n};\n`).join('');
  writeFiles(cas.cwd, { big: text });
  await turn(cas, ...Array.from({ length: 10 }, (_, n) => patch('big', `line ${n * 1000};`, 'é')));
  const changed = readFiles(cas.cwd);
  await cas.out(['undo']);
  expect(readFiles(cas.cwd).big).toBe(text);
  await cas.out(['redo']);
  expect(readFiles(cas.cwd)).toEqual(changed);
  const database = new Sqlite(join(cas.home, 'cas.db'), { readonly: true });
  expect(database.prepare('SELECT sum(length(data)) FROM project_blobs').pluck().get()).toBeLessThan(
    text.length + 2000,
  );
  database.close();
});

test('a large file is compared, read back and merged like a small one', async ({ cas }) => {
  const text = `\uFEFF${Array.from({ length: 40_000 }, (_, n) => `第 ${n} 行;\n`).join('')}`;
  writeFiles(cas.cwd, { big: text });
  await turn(cas, patch('big', '第 30000 行;', 'one'), patch('big', 'one', 'two'));
  expect(await cas.out(['diff'])).toMatch(/^@@ -29998,7 \+29998,7 @@\n( .*\n){3}-第 30000 行;\n\+two\n/m);
  writeFiles(cas.cwd, { big: `${readFiles(cas.cwd).big}mine\n` });
  await cas.out(['undo']);
  expect(readFiles(cas.cwd).big === `${text}mine\n`).toBe(true);
});
