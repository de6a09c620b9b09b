import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sourceShellWorker } from '../scripts/source-shell-worker.ts';
import { applyChanges, openFolder } from '../src/index.ts';
import { readGrepArgs, readRgArgs } from '../src/shell/search-args.ts';
import { runScenario } from './scenario.ts';
import { scratchFolders } from './scratch.ts';
import { toolSuite } from './tool-suite.ts';

const newFolder = scratchFolders();
const shell = (command) => ['shell', { command }];

toolSuite((scenario) => runScenario(newFolder(), scenario));

describe('with the shell in a thread', () => {
  const shellWorker = sourceShellWorker();
  toolSuite((scenario) => runScenario(newFolder(), { ...scenario, shellWorker }));

  test('a cancel stops a script, and the next one runs', async () => {
    const folder = openFolder(newFolder(), { shellWorker });
    const run = new AbortController();
    const options = { cwd: '', signal: run.signal, onOutput: () => run.abort(), onRead() {} };
    await expect(folder.runShell('echo begun; while :; do seq 9999 | sort >/dev/null; done', options)).rejects.toThrow(
      'abort',
    );
    expect(await folder.runShell('exit 3', { ...options, signal: new AbortController().signal })).toBe(3);
  });
});

describe('a real folder', () => {
  function withLinks() {
    const parent = newFolder();
    const [folder, outside] = [join(parent, 'project'), join(parent, 'project-other')];
    for (const path of [folder, outside, join(folder, '.git'), join(folder, 'src')]) mkdirSync(path);
    writeFileSync(join(outside, 'private'), 'hunter2\n');
    writeFileSync(join(parent, 'beside'), 'hunter2\n');
    writeFileSync(join(folder, '.env'), 'hunter2\n');
    writeFileSync(join(folder, 'src/a'), 'a\n');
    const links = {
      dir: outside,
      file: '../project-other/private',
      dangling: '../project-other/new',
      chain: 'dangling',
      loop: 'loop',
      notes: '.env',
      repo: '.git',
      alias: 'src/a',
      'src/up': '..',
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
    return { folder, outside };
  }

  test('no link leads outside, whether or not its target exists', async () => {
    const { folder, outside } = withLinks();
    const calls = [
      ...['file', 'dir/private', join(outside, 'private')].map((file) => ['read_file', { file }]),
      ...['file', 'dir/a/b', 'dangling', 'chain', 'dangling/a'].map((file) => ['write_file', { file, content: '' }]),
      ['delete_file', { file: 'dir/private' }],
      ['move_file', { from: 'src/a', to: 'dangling' }],
      ['ls', { path: 'dir' }],
    ];
    const { results } = await runScenario(folder, { calls });
    for (const result of results) expect(result).toContain('outside the workspace');
    expect(readdirSync(outside)).toEqual(['private']);
  });

  test('no shell argument leads outside, or to a secret', async () => {
    const { folder, outside } = withLinks();
    const commands = ['cat file notes dir/* ../beside', `rg . ${outside}`, 'rg -L .', 'rg . dir', 'rg . file notes']
      .concat(['grep -R . .', 'rg . src/up/..', 'rg . src/up/../project-other', 'cd .. && rg .', 'cd dir; rg .'])
      .concat(['cd src/up && rg . ..', 'rg -u --hidden .', "rg --iglob '.ENV' .", 'find -L . -type f -exec cat {} +']);
    const { results } = await runScenario(folder, { calls: commands.map(shell) });
    for (const [index, result] of results.entries()) expect(result, commands[index]).not.toContain('hunter2');
  });

  test('a link inside is followed and kept, and hides neither a secret nor .git', async () => {
    const result = await runScenario(withLinks().folder, {
      approve: false,
      approvalGatedTools: [],
      calls: [
        ['write_file', { file: 'alias', content: 'b\n' }],
        ['read_file', { file: 'notes' }],
        ['write_file', { file: 'repo/config', content: '' }],
        ['delete_file', { file: 'alias' }],
        ['read_file', { file: 'loop' }],
      ],
    });
    expect(result.statuses).toEqual(['done', 'refused', 'refused', 'invalid', 'invalid']);
    expect(result.files).toEqual({ '.env': 'hunter2\n', 'src/a': 'b\n' });
  });

  test('the folder may itself be a link, and absolute paths inside it work', async () => {
    const link = join(newFolder(), 'link');
    symlinkSync(withLinks().folder, link);
    const calls = [['read_file', { file: join(link, 'src/a') }], shell(`rg -N a ${link}/src`), shell('ls src')];
    expect((await runScenario(link, { calls })).results).toEqual(['a', `${link}/src/a:a\n`, 'a\nup\n']);
  });

  test('a .gitignore above the folder does not hide it', async () => {
    const parent = newFolder();
    writeFileSync(join(parent, '.gitignore'), '*\n');
    const scenario = { files: { 'src/a': 'x\n' }, calls: [shell('rg -l x'), shell('rg -l x src')] };
    expect((await runScenario(join(parent, 'project'), scenario)).results).toEqual(['src/a\n', 'src/a\n']);
    const nested = {
      files: { 'src/.gitignore': 'b\n', 'src/deep/a': 'x\n', 'src/deep/b': 'x\n' },
      calls: [shell('rg -l x src/deep')],
    };
    expect((await runScenario(join(parent, 'project'), nested)).results).toEqual(['src/deep/a\n']);
  });

  test('modes survive a write, a patch and a move', async () => {
    const folder = newFolder();
    writeFileSync(join(folder, 'run'), 'a\n');
    chmodSync(join(folder, 'run'), 0o775);
    const calls = [
      ['write_file', { file: 'run', content: 'b\n' }],
      ['patch', { diff: '--- a/run\n+++ b/run\n@@\n-b\n+c\n' }],
      ['move_file', { from: 'run', to: 'bin/run' }],
    ];
    expect((await runScenario(folder, { calls })).files).toEqual({ 'bin/run': 'c\n' });
    expect(statSync(join(folder, 'bin/run')).mode & 0o777).toBe(0o775);
  });

  test('a change that cannot be recorded is taken back', async () => {
    const folder = newFolder();
    const onChange = () => Promise.reject(new Error('The disk is full.'));
    const { results } = await runScenario(folder, {
      files: { a: 'a' },
      calls: [['delete_file', { file: 'a' }]],
      onChange,
    });
    expect([results, readFileSync(join(folder, 'a'), 'utf8')]).toEqual([['The disk is full.'], 'a']);
  });

  test('when one of many writes fails, those beside it and before it are taken back', async () => {
    const fs = openFolder(newFolder());
    const after = { bytes: new Uint8Array(1) };
    const changes = Array.from({ length: 60 }, (_, n) => ({ path: `new/${n}`, before: null, after }));
    const write = (path, state) => (path === 'new/40' ? Promise.reject(new Error('full')) : fs.write(path, state));
    await expect(applyChanges({ ...fs, write }, changes)).rejects.toThrow('full');
    expect(readdirSync(fs.root)).toEqual([]);
  });

  test('a download says where the file is', async () => {
    const folder = newFolder();
    const { results } = await runScenario(folder, { files: { a: 'a' }, calls: [['download', { file: 'a' }]] });
    expect(results[0]).toContain(join(folder, 'a'));
  });

  test.each(['--pre=x', '-f x', '-nf x', '-L', '-z', '--ignore-file x', '--hostname-bin x', '-', '--hidden=x'])(
    'the real ripgrep is never given %s',
    (option) => {
      expect(readRgArgs(['a', ...option.split(' ')])).toBeUndefined();
      expect(readGrepArgs(['-r', 'a', ...option.split(' ')])).toBeUndefined();
    },
  );
});
