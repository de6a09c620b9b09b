import type { Author } from '@cas/protocol';
import type { Database } from './database.ts';
import { query } from './query.ts';

export interface StoredFile {
  /** The key of its content. */
  blob: string;
  mode?: number | undefined;
}

export interface StoredChange {
  path: string;
  before: StoredFile | null;
  after: StoredFile | null;
  /** Its content is not in the database. */
  secret?: boolean;
}

/** What brings a batch about. The batches of one turn share a `step`, and are undone together. */
export interface Cause {
  kind: 'do' | 'undo' | 'redo';
  step: string;
  author: Author;
  note: string;
}

/** Changes to a project's files that were made at once. */
export interface Batch extends Cause {
  id: number;
  /** The version of the workspace that it led to. It has none until its files are written. */
  version: number | null;
  changes: StoredChange[];
  /** The folders that it had to make. */
  folders: string[];
}

/** A file's content: whole, or as the splices that lead to it from `base`. */
export interface Blob {
  key: string;
  base: string | null;
  /** How many splicings lie between it and a whole content. */
  depth: number;
  data: Uint8Array;
}

export class ProjectChangeStore {
  constructor(private readonly db: Database) {}

  add(workspace: string, { changes, folders, ...cause }: Omit<Batch, 'id' | 'version'>): number {
    const row = { workspace_id: workspace, ...cause, files: JSON.stringify({ changes, folders }) };
    return Number(this.db.run(query.insertInto('project_batches').values(row)).lastInsertRowid);
  }

  setVersion(id: number, version: number): void {
    this.db.run(query.updateTable('project_batches').set({ version }).where('id', '=', id));
  }

  remove(id: number): void {
    this.db.run(query.deleteFrom('project_batches').where('id', '=', id));
  }

  /** Oldest first. */
  batches(workspace: string): Batch[] {
    const select = query.selectFrom('project_batches').where('workspace_id', '=', workspace).orderBy('id');
    return this.db
      .all(select.select(['id', 'version', 'kind', 'step', 'author', 'note', 'files']))
      .map(({ files, ...batch }) => ({ ...batch, ...(JSON.parse(files) as Pick<Batch, 'changes' | 'folders'>) }));
  }

  /** The workspaces with a batch that has no version. */
  unsettled(): string[] {
    const select = query.selectFrom('project_batches').select('workspace_id').distinct().where('version', 'is', null);
    return this.db.all(select).map(({ workspace_id }) => workspace_id);
  }

  addBlob(workspace: string, blob: Blob): void {
    const insert = query.insertInto('project_blobs').values({ workspace_id: workspace, ...blob });
    this.db.run(insert.onConflict((conflict) => conflict.doNothing()));
  }

  blob(workspace: string, key: string): Blob | undefined {
    const select = query.selectFrom('project_blobs').select(['key', 'base', 'depth', 'data']);
    return this.db.get(select.where('workspace_id', '=', workspace).where('key', '=', key));
  }
}
