import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { calling, patch, readFiles, write, writeFiles } from './support/project.ts';
import { test } from './support/test.ts';

const FREELY = ['--autonomy', 'run'];

async function nextApproval(client) {
  await expect.poll(() => client.call('approval/list', {})).toHaveLength(1);
  return (await client.call('approval/list', {}))[0];
}

test('it reads, searches and edits through every wire format, and prints only its answer', async ({ cas }) => {
  for (const name of ['openai', 'responses', 'anthropic', 'ollama', 'groq', 'openrouter']) {
    writeFiles(cas.cwd, { 'src/a.js': 'quiet\n', 'AGENTS.md': '\uFEFFUse tabs.\r\n' });
    const look = calling(['opfs_shell', { command: 'rg quiet' }], ['opfs_read_file', { file: 'src/a.js' }]);
    cas.provider.reply({ ...look, text: 'Looking.' }, calling(patch('src/a.js', 'quiet', name)), 'Added it.');
    const { code, stdout, stderr } = await cas.run(['code', 'add a flag', ...FREELY], {
      env: cas.provider.envFor(name),
    });
    expect({ name, code, stdout }).toEqual({ name, code: 0, stdout: 'Added it.' });
    expect(stderr).toContain('Changed 1 file in "work"');
    expect(readFiles(cas.cwd)['src/a.js']).toBe(`${name}\n`);
    const [first, second] = cas.provider.requests.slice(-3);
    expect(first.system).toMatch(/Use tabs\..*src\/\n {2}a\.js/s);
    expect(JSON.stringify(first.body).length).toBeLessThan(8192);
    expect(second.prompt).toContain('src/a.js:1:quiet');
  }
});

test('any words are a task, and -c keeps to one project for a folder', async ({ cas }) => {
  cas.provider.respond(() => 'Done.');
  expect(await cas.out(['code', 'undo', '--dry-run'])).toBe('act "work"\n');
  expect(await cas.json(['ls'])).toEqual([]);
  const { workspace } = await cas.json(['code', 'write a project proposal']);
  for (const task of ['undo', '/close', 'https://127.0.0.1/']) {
    const result = await cas.json(['code', '-c', task]);
    expect(result).toMatchObject({ intent: 'act', reply: 'Done.', workspace: { id: workspace.id, type: 'project' } });
  }
  expect(cas.provider.requests.at(-1).prompt).toContain('write a project proposal');
  await cas.out(['code', '-w', workspace.id, 'explain this', '--ask'], { input: 'TypeError: x', cwd: cas.folder });
  const { prompt, tools } = cas.provider.requests.at(-1);
  expect(prompt).toContain('TypeError: x');
  expect(tools.map(({ name }) => name)).toEqual(['opfs_ls', 'opfs_read_file', 'opfs_shell']);
  expect((await cas.json(['ls'])).filter(({ type }) => type === 'project')).toHaveLength(1);
  for (const args of [[], ['x', '-t', 'code'], ['x', '-w', 'Input']])
    expect((await cas.run(['code', ...args])).code).toBe(2);
});

test('a folder opens from the chat or a command, and shows its files and changes', async ({ cas }) => {
  writeFiles(cas.cwd, { 'app/src/a.js': 'a\n', 'app/.gitignore': 'dist\n', 'app/dist/out.js': '' });
  expect(await cas.out(['run', 'open app'])).toContain('Opened the project "app"');
  cas.provider.reply(calling(write('b.js', 'b\n')), 'Done.');
  expect(await cas.out(['run', '-c', 'add a --verbose flag', ...FREELY])).toBe('Done.');
  const overview = await cas.out(['cat']);
  expect(overview).toMatch(/add a --verbose flag\n {2}created b\.js.*src\/\n {2}a\.js\nb\.js\n/s);
  expect(overview).not.toContain('dist');
  expect((await cas.out(['open', '-c', 'app'])).trim()).toBe((await cas.json(['ls']))[0].id);
  expect(await cas.run(['put'], { input: 'text' })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('is a folder'),
  });
  expect(await cas.out(['run', '-c', 'undo'])).toContain('Undid');
  expect(Object.keys(readFiles(cas.cwd))).not.toContain('app/b.js');

  rmSync(join(cas.cwd, 'app'), { recursive: true });
  for (const args of [['redo'], ['run', '-c', '/act add a flag']])
    expect((await cas.run(args)).stderr).toContain('is gone');
  expect(readdirSync(cas.cwd)).toEqual([]);
});

test('a crowded folder is listed in part', async ({ cas }) => {
  writeFiles(
    cas.cwd,
    Object.fromEntries(Array.from({ length: 1500 }, (_, n) => [`${n % 3 ? `folder${n % 90}/` : ''}file${n}`, ''])),
  );
  await cas.out(['open', '.']);
  const lines = (await cas.out(['cat'])).split('\n');
  expect(lines).toContain('… and more');
  expect(lines.length).toBeLessThan(350);
});

test('an approval shows the diff, and outlives the terminal that asked', async ({ cas }) => {
  writeFiles(cas.cwd, { 'a.js': 'old\n' });
  cas.provider.reply(calling(patch('a.js', 'old', 'new')), 'Done.');
  await cas.out(['code', '-d', 'change it']);
  const approval = await nextApproval(await cas.connect());
  expect(approval.detail).toBe('--- a/a.js\n+++ b/a.js\n@@ -1,1 +1,1 @@\n-old\n+new\n');
  expect(readFiles(cas.cwd)).toEqual({ 'a.js': 'old\n' });
  await cas.out(['approve', approval.id]);
  expect(await cas.out(['attach'])).toBe('Done.');
  expect(readFiles(cas.cwd)).toEqual({ 'a.js': 'new\n' });
});

test('nothing is written when an approval is skipped, cannot be asked, or is only suggested', async ({ cas }) => {
  cas.provider.respond(({ messages }) =>
    messages.at(-1).role === 'tool' ? 'Not done.' : calling(write('new/a.js', 'a\n')),
  );
  expect((await cas.run(['code', 'add it'])).code).toBe(4);
  expect(await cas.out(['code', 'add it', '--autonomy', 'suggest'])).toContain('+++ b/new/a.js\n@@ -0,0 +1,1 @@\n+a\n');
  await cas.out(['code', '-d', 'add it']);
  await cas.out(['deny', (await nextApproval(await cas.connect())).id]);
  expect((await cas.run(['attach'])).code).toBe(4);
  expect(readdirSync(cas.cwd)).toEqual([]);
  expect((await cas.run(['undo'])).stderr).toContain('nothing to undo');
});

test('a change outside the folder breaks the contract, and a look outside is only refused', async ({ cas }) => {
  const outside = join(cas.folder, 'outside');
  mkdirSync(outside);
  symlinkSync(outside, join(cas.cwd, 'link'));
  for (const file of ['../outside/a', 'link/a', join(outside, 'a')]) {
    cas.provider.reply(calling(write(file, 'x'), write('inside', 'x')));
    const { code, stdout } = await cas.run(['code', 'go', '--json', ...FREELY]);
    expect([code, JSON.parse(stdout).error.rule]).toEqual([3, 'coding/inside-project']);
  }
  expect([readdirSync(outside), readdirSync(cas.cwd)]).toEqual([[], ['link']]);
  cas.provider.reply(calling(['opfs_read_file', { file: 'link/a' }]), calling(['opfs_ls', {}]), 'Done.');
  expect(await cas.out(['code', 'go'])).toBe('Done.');
  expect(cas.provider.requests.at(-1).prompt).toContain('outside the workspace');
});

test('a secret always asks, is never stored, and can be undone while the daemon lives', async ({ cas }) => {
  const files = { '.env': 'TOKEN=hunter2\nPORT=1\n' };
  writeFiles(cas.cwd, files);
  const client = await cas.connect();
  const move = ['opfs_move_file', { from: '.env', to: 'settings' }];
  const calls = [
    ['opfs_read_file', { file: '.env' }],
    patch('.env', 'TOKEN=hunter2', 'TOKEN=hunter3'),
    write('.env', 'TOKEN=hunter4\n'),
    move,
  ];
  cas.provider.reply(calling(...calls), 'Done.');
  await cas.out(['code', '-d', 'rotate the token', ...FREELY]);
  const asked = [];
  for (const _ of calls) {
    asked.push(await nextApproval(client));
    await client.call('approval/answer', { approval: asked.at(-1).id, answer: 'always' });
  }
  await cas.out(['attach']);
  expect(asked[0].summary).toContain('would go to the model');
  expect(asked[1].detail).toContain('-TOKEN=(hidden)\n+TOKEN=(hidden)\n PORT=(hidden)\n');
  expect(readFiles(cas.cwd)).toEqual({ settings: 'TOKEN=hunter4\n' });
  expect(await cas.out(['diff'])).not.toContain('hunter');
  await cas.out(['undo']);
  expect(readFiles(cas.cwd)).toEqual(files);

  await cas.killDaemon();
  const stored = readdirSync(cas.home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(stored.map(({ name }) => name)).toContain('cas.db-wal');
  for (const { parentPath, name } of stored)
    expect(readFileSync(join(parentPath, name)).includes('hunter'), name).toBe(false);
  expect(await cas.run(['redo'])).toMatchObject({ code: 1, stderr: expect.stringContaining('Left .env as it is') });
  expect(readFiles(cas.cwd)).toEqual(files);
});

test('a project can be a step of a plan, whose record keeps no secret', async ({ cas }) => {
  writeFiles(cas.cwd, { '.env': 'TOKEN=hunter2\n' });
  await cas.out(['open', '.']);
  await cas.out(['new', '-c', 'Notes'], { input: 'Add a flag.\n' });
  const steps = [{ workspace: 'work', instruction: 'add the flag', effect: 'write', dependsOn: [] }];
  const calls = calling(
    ['opfs_read_file', { file: '.env' }],
    write('.env.local', 'TOKEN=hunter2\n'),
    write('a', 'a\n'),
  );
  cas.provider.reply(JSON.stringify({ steps }), calls, 'Added it.');
  cas.provider.respond(() => 'All done.');
  await cas.out(['run', '-c', '-d', '/orchestrate do what the notes say in the project', ...FREELY]);
  await cas.out(['approve', (await nextApproval(await cas.connect())).id]);
  await cas.out(['attach']);
  const [run] = await cas.json(['runs']);
  const record = await cas.out(['runs', 'show', run.id, '--json']);
  expect(record).toContain('.env.local');
  expect(record).not.toContain('hunter2');
  await cas.out(['undo', 'work']);
  expect(Object.keys(readFiles(cas.cwd))).toEqual(['.env']);
});

test('with no sandbox at hand, a command asks even when the dial says run', async ({ cas }) => {
  const bin = join(cas.folder, 'bin');
  writeFiles(bin, { bwrap: '#!/bin/sh\nexit 1\n' });
  chmodSync(join(bin, 'bwrap'), 0o755);
  cas.provider.reply(calling(['run_command', { command: 'echo x > made' }]), 'Ran it.');
  const outcome = await cas.run(['code', 'test it', ...FREELY], { env: { PATH: `${bin}:${process.env.PATH}` } });
  expect(outcome).toMatchObject({ code: 4, stderr: expect.stringContaining('no sandbox') });
  expect(readdirSync(cas.cwd)).toEqual([]);
});

test('a large file is patched like a small one, and a miss shows nothing of a secret', async ({ cas }) => {
  const filler = 'A line of filler.\n'.repeat(30_000);
  writeFiles(cas.cwd, { 'big.txt': `quiet\n${filler}`, '.env': `TOKEN=walrus\n${filler}` });
  const misses = [patch('big.txt', 'quiet!', 'loud'), patch('.env', 'TOKEN=walru', 'TOKEN=')];
  cas.provider.reply(calling(...misses), calling(patch('big.txt', 'quiet', 'loud')), 'Done.');
  await cas.out(['code', 'make it loud', ...FREELY]);
  const results = cas.provider.requests[1].messages.slice(-2).map(({ content }) => content);
  expect(results).toEqual([expect.stringContaining('does not fit big.txt'), expect.stringContaining('Read the file')]);
  expect(results[1]).not.toContain('walrus');
  expect(await cas.out(['diff'])).toContain('-quiet\n+loud\n');
});
