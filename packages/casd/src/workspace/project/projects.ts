import { realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  applyChanges,
  type FileChange,
  type FileSystem,
  foldersMadeBy,
  openFolder,
  removeEmptyFolders,
} from '@cas/kas/tools';
import { CasError, type WorkspaceInfo } from '@cas/protocol';
import type { Batch, Cause, StoredChange } from '../../store/project-changes.ts';
import type { Store } from '../../store/store.ts';
import { isFolder } from '../disk.ts';
import type { Workspaces } from '../workspaces.ts';
import { Contents } from './contents.ts';
import { listFiles, overviewOf } from './overview.ts';
import { stacksOf } from './steps.ts';

const SHOWN_FILES = 300;
const SHELL_WORKER = pathToFileURL(join(import.meta.dirname, 'shell-worker.js'));

/** A project, while nothing else in the daemon can change it. */
export interface Held {
  workspace: WorkspaceInfo;
  fs: FileSystem;
  batches: Batch[];
  /** The contents of the changes to one file, unless they are forgotten. */
  load(changes: readonly StoredChange[]): Promise<FileChange[] | undefined>;
  /** Records the changes, makes them, and gives the workspace a new version. Of `folders`, the emptied ones go. */
  write(changes: readonly FileChange[], cause: Cause, folders?: string[]): Promise<void>;
}

/** Workspaces that stand for a folder. Their content is an overview, and their history is that of the files. */
export class Projects {
  readonly #contents: Contents;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(
    private readonly store: Store,
    private readonly workspaces: Workspaces,
  ) {
    this.#contents = new Contents(store);
  }

  /** Makes the folder the session's active workspace. One that is open already gets no second tab. */
  enter(session: string, path: string): WorkspaceInfo {
    if (!isFolder(path)) throw new CasError('refused', `${path} is not a folder.`);
    const source = realpathSync(path);
    const open = this.workspaces.openIn(session).find((tab) => tab.type === 'project' && tab.source === source);
    if (open) return this.workspaces.update(open.id, { closed: false });
    const heading = { session, type: 'project', title: basename(source) || source, source } as const;
    return this.workspaces.create({ ...heading, content: overviewOf(source, [], []), author: 'user', note: 'opened' });
  }

  folderOf({ source }: WorkspaceInfo): FileSystem {
    return openFolder(source ?? '', { shellWorker: SHELL_WORKER });
  }

  /** A write would make a missing folder anew, and an undo would take every file for deleted. */
  requireFolder({ title, source }: WorkspaceInfo): void {
    if (source && isFolder(source)) return;
    throw new CasError('not-found', `The folder of "${title}" is gone: ${source}. Put it back, or open another.`);
  }

  /** Brings the list of files up to date. */
  refresh(id: string): Promise<WorkspaceInfo> {
    return this.hold(id, async ({ workspace, batches }) => {
      await this.#show(workspace, batches);
      return this.workspaces.info(id);
    });
  }

  /** A batch that an earlier daemon recorded may have been written in whole or in part, so it joins the history. */
  async recover(): Promise<void> {
    await Promise.all(this.store.projectChanges.unsettled().map((id) => this.hold(id, async () => {})));
  }

  hold<T>(id: string, work: (project: Held) => Promise<T>): Promise<T> {
    const result = Promise.resolve(this.#queues.get(id)).then(async () => {
      const found = this.workspaces.info(id);
      const fs = this.folderOf(found);
      const batches = this.store.projectChanges.batches(id);
      if (batches.some(({ version }) => version === null)) await this.#show(found, batches);
      return work({
        workspace: this.workspaces.info(id),
        fs,
        batches,
        load: (changes) => this.#contents.load(id, changes),
        write: async (changes, cause, folders = []) => {
          batches.push(await this.#write(found, changes, cause, batches));
          await removeEmptyFolders(fs, folders);
          await this.#show(found, batches);
        },
      });
    });
    const queue = Promise.allSettled([result]).then(() => {
      if (this.#queues.get(id) === queue) this.#queues.delete(id);
    });
    this.#queues.set(id, queue);
    return result;
  }

  /** The record is on disk before the first file changes, so no crash can leave a change that undo does not know. */
  async #write(
    workspace: WorkspaceInfo,
    changes: readonly FileChange[],
    cause: Cause,
    earlier: Batch[],
  ): Promise<Batch> {
    const { projectChanges, db } = this.store;
    this.requireFolder(workspace);
    const fs = this.folderOf(workspace);
    const folders = await foldersMadeBy(fs, changes);
    const record = { ...cause, changes: await this.#contents.keep(workspace.id, changes, earlier), folders };
    const id = db.transaction(() => projectChanges.add(workspace.id, record));
    try {
      await applyChanges(fs, changes);
    } catch (error) {
      projectChanges.remove(id);
      throw error;
    }
    return { ...record, id, version: null };
  }

  /** Writes the overview, and gives its version to the batch that has none yet. */
  async #show(workspace: WorkspaceInfo, batches: Batch[]): Promise<void> {
    const { projectChanges, db } = this.store;
    const { id } = workspace;
    const fs = this.folderOf(workspace);
    const files = await listFiles(fs, SHOWN_FILES);
    db.unsynced(() => {
      const fresh = batches.find(({ version }) => version === null);
      if (fresh) {
        fresh.version = this.workspaces.info(id).version + 1;
        projectChanges.setVersion(fresh.id, fresh.version);
      }
      const content = overviewOf(fs.root, stacksOf(batches).done, files);
      const note = !fresh ? 'listed the files' : fresh.kind === 'do' ? fresh.note : fresh.kind;
      this.workspaces.write(id, { content, author: fresh?.author ?? 'user', note });
    });
  }
}
