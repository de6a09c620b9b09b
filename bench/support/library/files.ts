import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import * as kas from '@cas/kas/tools';
import { sourceShellWorker } from '../../../packages/kas/scripts/source-shell-worker.ts';
import { writeFiles } from '../../../tests/support/project.ts';
import { everyLineChanged, FEE, feePatch, NEW_FEE, type Shape, sourceFiles, withFee } from '../samples.ts';
import type { Calls } from './table.ts';

interface Project {
  fs: kas.FileSystem;
  /** A call of a tool, whose result has to hold `expected`. */
  tool(name: string, input: object, expected: string): Calls[string];
  shell(expectations: Record<string, string>): Calls;
}

function projectOf(scratch: string, files: Record<string, string>): Project {
  const folder = mkdtempSync(join(scratch, 'project-'));
  writeFiles(folder, files);
  const fs = kas.openFolder(folder, { shellWorker: sourceShellWorker() });
  const tools = new Map(kas.createFileTools(fs).map((tool) => [tool.definition.name, tool]));
  const context = { callId: '', signal: new AbortController().signal, maxResultChars: 24_000, onProgress() {} };
  const tool: Project['tool'] = (name, input, expected) => async () => {
    const action = await tools.get(`opfs_${name}`)?.prepare(input, context);
    return (await action?.run())?.includes(expected) ?? false;
  };
  const shell: Project['shell'] = (expectations) =>
    Object.fromEntries(
      Object.entries(expectations).map(([command, expected]) => [
        `\`${command.replaceAll('|', '\\|')}\``,
        tool('shell', { command }, expected),
      ]),
    );
  return { fs, tool, shell };
}

export function largeFileCalls(scratch: string, make: () => string): Calls {
  const text = withFee(make());
  const file = 'large.txt';
  const { fs, tool, shell } = projectOf(scratch, { [file]: text, 'AGENTS.md': text });
  const upload = { name: 'copy', content: Buffer.from(text).toString('base64'), encoding: 'base64' };
  const start = text.slice(0, 5);
  return {
    '`opfs_read_file`': tool('read_file', { file }, start),
    '`opfs_read_file`, the last line': tool('read_file', { file, offset: text.split('\n').length - 2 }, FEE),
    ...shell({
      [`cat ${file}`]: start,
      [`tail -n 1 ${file}`]: FEE,
      [`wc -c ${file}`]: `${Buffer.byteLength(text)}`,
      [`rg dollars ${file}`]: FEE,
      [`cat ${file} | tail -c 30`]: FEE,
    }),
    '`opfs_patch`': tool('patch', feePatch([file]), 'Patched'),
    '`opfs_write_file`, one change': tool(
      'write_file',
      { file, content: text.replace(FEE, `${NEW_FEE}!`) },
      'Replaced',
    ),
    '`opfs_write_file`, every line': tool('write_file', { file, content: everyLineChanged(text) }, 'Replaced'),
    '`opfs_upload_files`, in base64': tool('upload_files', { files: [upload] }, 'Created'),
    '`opfs_download`': tool('download', { file }, file),
    '`opfs_move_file`': tool('move_file', { from: file, to: 'moved' }, 'Moved'),
    '`opfs_delete_file`': tool('delete_file', { file: 'moved' }, 'Deleted'),
    '`readProjectInstructions`': async () => (await kas.readProjectInstructions(fs))?.includes(FEE) ?? false,
  };
}

export function manyFileCalls(scratch: string, [count, perFolder]: Shape): Calls {
  const files = sourceFiles([count, perFolder]);
  const ignored = Array.from({ length: 200 }, (_, n) => `*.made${n}\n`).join('');
  const { fs, tool, shell } = projectOf(scratch, { ...files, '.gitignore': ignored, '.env': 'KEY=1' });
  const paths = Object.keys(files);
  const some = paths.slice(0, count / 5);
  const uploads = some.map((_, n) => ({ name: `new/${n}`, content: FEE }));
  const state = { bytes: kas.bytesOf(FEE) };
  const secrets = paths.map((path) => ({ path: `${path}.key`, before: null, after: state }));
  return {
    '`opfs_ls`, all levels': tool('ls', { maxDepth: 9, stat: true }, 'file0.ts'),
    '`opfs_ls`, with a glob': tool('ls', { maxDepth: 9, include: ['file{7,8}.ts'] }, 'file7.ts'),
    ...shell({
      'find src -name "*.ts" | wc -l': `${count}`,
      'ls -R src | grep -c file': `${count}`,
      'rg -l dollars | wc -l': `${count}`,
      'rg -o dollars | wc -l': `${count}`,
      'cat src/*/*0.ts | grep -c dollars': `${count / 10}`,
    }),
    '`createLister`': async () => (await kas.createLister(fs)('src/part0')).length === perFolder,
    '`findGuarded`': async () => (await kas.findGuarded(fs, new AbortController().signal)).secrets.length === 1,
    '`describeChanges`, all secret': () => !kas.describeChanges(secrets).includes(FEE),
    '`opfs_patch`, a fifth of them': tool('patch', feePatch(some), `Patched ${some.at(-1)}`),
    '`opfs_upload_files`, a fifth': tool('upload_files', { files: uploads }, 'Created new/0'),
    '`opfs_move_file`, a fifth': tool('move_file', { from: 'new', to: 'moved' }, 'Moved'),
    '`opfs_delete_file`, a fifth': tool('delete_file', { file: 'moved' }, 'Deleted'),
  };
}
