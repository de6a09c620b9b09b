import { appendFileSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Client } from '@cas/protocol';
import type { Sandbox } from '../../tests/support/cas.ts';
import { calling, writeFiles } from '../../tests/support/project.ts';
import type { Script } from '../../tests/support/script.ts';
import { commands, type Scene, type Steps } from './compare.ts';
import { turn } from './daemon.ts';
import { everyLineChanged, FEE, feePatch, NEW_FEE, type Shape, sourceFiles, withFee } from './samples.ts';
import { KB, prose } from './text.ts';

/** A turn may take 100 steps. */
const ROUNDS_PER_TURN = 90;

type Step = Steps[string];

interface Project {
  folder: string;
  /** One turn, in which the model gives these replies. The last result has to hold `expected`. */
  play(replies: Script[], expected: string): Step;
  tool(name: string, input: object, expected: string): Step;
  /** A command, after which the file has to hold `expected`. */
  leaves(command: string, file: string, expected: string): Step;
  diff(range: string[], expected: string): Step;
}

async function openProject(cas: Sandbox, client: Client, files: Record<string, string>): Promise<Project> {
  const folder = mkdtempSync(join(cas.cwd, 'project-'));
  writeFiles(folder, files);
  const { session } = await client.call('workspace/open', { path: folder });
  function expect(text: string | undefined, expected: string): void {
    if (!text?.includes(expected)) throw new Error(`"${expected}" is not in: ${text?.slice(0, 300)}`);
  }
  const play: Project['play'] = (replies, expected) => async () => {
    cas.provider.reply(...replies, 'Done.');
    await turn(client, { message: 'go on', session, project: folder, autonomy: 'run', run: { sandbox: false } });
    expect(cas.provider.requests.at(-1)?.messages.at(-1)?.content, expected);
  };
  return {
    folder,
    play,
    tool: (name, input, expected) => play([calling([name, input])], expected),
    leaves: (command, file, expected) => async () => {
      await cas.out(command.split(' '));
      expect(readFileSync(join(folder, file), 'utf8'), expected);
    },
    diff: (range, expected) => async () => expect(await cas.out(['diff', ...range]), expected),
  };
}

export function withLargeFile(make: () => string): Scene {
  return async (cas, client) => {
    const text = withFee(make());
    const file = 'large.txt';
    const { folder, tool, leaves, diff } = await openProject(cas, client, { [file]: text });
    const start = text.slice(0, 5);
    return {
      '`opfs_read_file`': tool('opfs_read_file', { file }, start),
      '`opfs_shell`, `cat`': tool('opfs_shell', { command: `cat ${file}` }, start),
      '`opfs_shell`, `rg`': tool('opfs_shell', { command: `rg . ${file}` }, start),
      '`run_command`, `cat`': tool('run_command', { command: `cat ${file}` }, FEE),
      '`opfs_patch`': tool('opfs_patch', feePatch([file]), 'Patched'),
      '`cas diff`': diff([], `+${NEW_FEE}`),
      '`cas undo`': leaves('undo', file, FEE),
      '`cas redo`': leaves('redo', file, NEW_FEE),
      '`cas undo`, after an edit by hand': () => {
        appendFileSync(join(folder, file), '\nBy hand.\n');
        return leaves('undo', file, `${FEE}\n\nBy hand.`)();
      },
      '`opfs_read_file`, the last page': tool('opfs_read_file', { file, offset: text.split('\n').length }, 'By hand.'),
      '`opfs_patch`, loosely quoted': tool('opfs_patch', feePatch([file], 'By  hand.', 'By foot.'), 'Patched'),
      '`opfs_move_file`': tool('opfs_move_file', { from: file, to: 'moved' }, 'Moved'),
      '`opfs_delete_file`': tool('opfs_delete_file', { file: 'moved' }, 'Deleted'),
      '`opfs_write_file`, new': tool('opfs_write_file', { file, content: text }, 'Created'),
      '`opfs_write_file`, every line': tool('opfs_write_file', { file, content: everyLineChanged(text) }, 'Replaced'),
      '`cas diff`, every line': diff([], `-${FEE}`),
      '`cas diff --from 1`': diff(['--from', '1'], `-${FEE}`),
      '`cas restore 1`': leaves('restore 1', file, FEE),
      '`opfs_read_file`, again': tool('opfs_read_file', { file }, start),
      '`opfs_write_file`, one line over it': tool('opfs_write_file', { file, content: FEE }, 'Replaced'),
      ...commands(cas, 'log'),
    };
  };
}

export function withManyFiles(shape: Shape): Scene {
  return async (cas, client) => {
    const files = sourceFiles(shape);
    const { tool, leaves, diff } = await openProject(cas, client, files);
    const paths = Object.keys(files);
    const [first = ''] = paths;
    const some = paths.slice(0, paths.length / 5);
    const uploads = some.map((path, n) => ({ name: `new/${n}`, content: files[path] }));
    return {
      '`opfs_ls`, with a glob': tool('opfs_ls', { maxDepth: 9, include: ['file7.ts'] }, 'file7.ts'),
      '`opfs_shell`, `find`': tool('opfs_shell', { command: 'find src -type f | wc -l' }, `${paths.length}`),
      '`opfs_shell`, `cat`': tool('opfs_shell', { command: 'cat src/*/*0.ts' }, FEE),
      '`opfs_patch`, one of them': tool('opfs_patch', feePatch(paths.slice(-1)), 'Patched'),
      '`opfs_patch`, a fifth': tool('opfs_patch', feePatch(some), 'Patched'),
      '`cas diff`': diff([], `+${NEW_FEE}`),
      '`cas undo`': leaves('undo', first, FEE),
      '`cas redo`': leaves('redo', first, NEW_FEE),
      '`opfs_upload_files`, a fifth': tool('opfs_upload_files', { files: uploads }, 'Created'),
      '`opfs_move_file`, a fifth': tool('opfs_move_file', { from: 'new', to: 'moved' }, 'Moved'),
      '`opfs_delete_file`, a fifth': tool('opfs_delete_file', { file: 'moved' }, 'Deleted'),
      '`cas diff --from 1`': diff(['--from', '1'], `+${NEW_FEE}`),
      '`cas restore 1`': leaves('restore 1', first, FEE),
      ...commands(cas, 'log'),
    };
  };
}

/** Each round changes one line of a file of 200 KB. */
export function withRounds(rounds: number): Scene {
  return async (cas, client) => {
    const file = 'counter.txt';
    const count = (n: number): string => `The count is ${n}.`;
    const { play, leaves, diff } = await openProject(cas, client, { [file]: `${count(0)}\n${prose(200 * KB)}` });
    const patches = Array.from({ length: rounds + 1 }, (_, n) =>
      calling(['opfs_patch', feePatch([file], count(n), count(n + 1))]),
    );
    return {
      'A patch in each round': async () => {
        for (let at = 0; at < rounds; at += ROUNDS_PER_TURN)
          await play(patches.slice(at, Math.min(rounds, at + ROUNDS_PER_TURN)), 'Patched')();
      },
      '`cas diff`': diff([], `+${count(rounds)}`),
      '`cas diff --from 1`': diff(['--from', '1'], `-${count(0)}`),
      'One more patch': play(patches.slice(-1), 'Patched'),
      '`cas undo`': leaves('undo', file, count(rounds)),
      '`cas restore 1`': leaves('restore 1', file, count(0)),
      ...commands(cas, 'log'),
    };
  };
}
