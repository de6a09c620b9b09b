import type { Result, WorkspaceInfo } from '@cas/protocol';
import { apart } from '../apart/index.ts';
import { diffText } from '../apart/texts.ts';
import type { Database } from '../store/database.ts';
import { type Workspaces, withoutContent } from './workspaces.ts';

export interface Range {
  from?: number | undefined;
  to?: number | undefined;
}

export type Revisited = Result<'workspace/undo'>;

/** What a user can do with a workspace's past, and to its present by hand. */
export interface History {
  diff(id: string, range: Range): Promise<Result<'workspace/diff'>>;
  undo(id: string): Promise<Revisited>;
  redo(id: string): Promise<Revisited>;
  restore(id: string, version: number): Promise<Revisited>;
  put(id: string, content: string, base?: number): Promise<Result<'workspace/put'>>;
}

export type HistoryOf = (workspace: Pick<WorkspaceInfo, 'type'>) => History;

/** The one place that decides whether a workspace's history is that of its text or that of a folder's files. */
export function histories(db: Database, workspaces: Workspaces, ofProjects: History): HistoryOf {
  const ofTexts: History = {
    async diff(id, range) {
      const { title, version: to, content } = await db.unhurried(() => workspaces.get(id, range.to));
      const from = range.from ?? to - 1;
      const labels = { from: `${title}\tversion ${from}`, to: `${title}\tversion ${to}` };
      const older = from === 0 ? '' : await db.unhurried(() => workspaces.get(id, from).content);
      return { from, to, diff: await apart('unifiedDiff', older.length + content.length, older, content, labels) };
    },
    undo: (id) => db.unhurried(() => withoutContent(workspaces.undo(id))),
    redo: (id) => db.unhurried(() => withoutContent(workspaces.redo(id))),
    restore: (id, version) => db.unhurried(() => withoutContent(workspaces.restore(id, version))),
    put: (id, content, base) =>
      db.unhurried(() => {
        const { workspace, conflicts } = workspaces.write(
          id,
          { content, author: 'user', note: 'edited by hand' },
          base,
        );
        const merged = workspace.content !== content;
        const changes = merged ? diffText(content, workspace.content) : [];
        return { workspace: withoutContent(workspace), merged, changes, conflicts };
      }),
  };
  return ({ type }) => (type === 'project' ? ofProjects : ofTexts);
}
