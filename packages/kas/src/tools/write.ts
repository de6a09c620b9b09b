import { removeEmptyFolders } from '../files/changes.ts';
import { bytesOf, readState, textInSlices } from '../files/content.ts';
import { pathWithin } from '../files/paths.ts';
import { readTree } from '../files/tree.ts';
import type { Action, AgentTool } from '../loop/types.ts';
import { matchLineEndings } from '../text/index.ts';
import { define, objectOf, PATH, STRING } from './schema.ts';
import type { Workspace } from './workspace.ts';

export function writeTool(workspace: Workspace): AgentTool<{ file: string; content: string }> {
  return {
    definition: define(
      'write_file',
      'Create a file, or replace all of one. Folders are made as needed.',
      objectOf({ file: PATH, content: STRING }),
    ),
    async prepare({ file, content }): Promise<Action> {
      const path = await workspace.resolve(file);
      const before = await readState(workspace.fs, path);
      const old = before && (await textInSlices(before.bytes));
      const after = { bytes: bytesOf(old ? matchLineEndings(content, old) : content), mode: before?.mode };
      return workspace.propose([{ path, before, after }], [file], `${before ? 'Replaced' : 'Created'} ${path}.`);
    },
  };
}

export function deleteTool(workspace: Workspace): AgentTool<{ file: string }> {
  return {
    definition: define('delete_file', 'Delete a file, or a folder with all that it holds.', objectOf({ file: PATH })),
    async prepare({ file }): Promise<Action> {
      const top = await workspace.resolveForRemoval(file);
      const { files, folders } = await readTree(workspace.fs, top);
      const changes = files.map(({ path, state }) => ({ path, before: state, after: null }));
      const preview = files.length === 0 ? `Delete the empty folder ${top}\n` : undefined;
      return thenRemove(workspace, folders, await workspace.propose(changes, [file], `Deleted ${top}.`, preview));
    },
  };
}

export function moveTool(workspace: Workspace): AgentTool<{ from: string; to: string }> {
  return {
    definition: define(
      'move_file',
      'Move or rename a file or folder. It never overwrites.',
      objectOf({ from: PATH, to: PATH }),
    ),
    async prepare(input): Promise<Action> {
      const from = await workspace.resolveForRemoval(input.from);
      const to = await workspace.resolve(input.to);
      const { files, folders } = await readTree(workspace.fs, from);
      if (files.length === 0) throw new Error(`${from} holds no file to move.`);
      if (await workspace.fs.stat(to)) throw new Error(`${to || '.'} already exists. Give the whole new path.`);
      if (pathWithin(from, to) !== undefined) throw new Error(`${from} cannot move into itself.`);
      const moves = files.map((file) => ({ ...file, target: to + file.path.slice(from.length) }));
      const changes = moves.flatMap(({ path, state, target }) => [
        { path, before: state, after: null },
        { path: target, before: null, after: state },
      ]);
      const preview = moves.map(({ path, target }) => `rename from ${path}\nrename to ${target}\n`).join('');
      const action = await workspace.propose(changes, [input.from, input.to], `Moved ${from} to ${to}.`, preview);
      return thenRemove(workspace, folders, action);
    },
  };
}

function thenRemove({ fs }: Workspace, folders: string[], action: Action): Action {
  return {
    ...action,
    async run(): Promise<string> {
      const summary = await action.run();
      await removeEmptyFolders(fs, folders);
      return summary;
    },
  };
}
