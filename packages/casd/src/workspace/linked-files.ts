import { basename, dirname } from 'node:path';
import { CasError, isTextType, plural, type Workspace } from '@cas/protocol';
import type { Store } from '../store/store.ts';
import { replaceFile } from '../whole-file.ts';
import { isFolder, readTextFile } from './disk.ts';
import { kindOfFile } from './languages.ts';
import type { Workspaces, Written } from './workspaces.ts';

/** What to do when the file is not as CAS last saw it. By default, refuse. */
export type IfChanged = 'merge' | 'overwrite';

/** Workspaces that stand for a file. The version that was last read or saved tells whether the disk has changed. */
export class LinkedFiles {
  constructor(
    private readonly store: Store,
    private readonly workspaces: Workspaces,
  ) {}

  /** A file that is already open in the session is brought up to date, and gets no second tab. */
  open(session: string, path: string): Workspace {
    const content = readTextFile(path);
    if (content === undefined) {
      throw new CasError(
        'refused',
        `Cannot open ${path}: there is no such file. \`cas new\` starts an empty workspace.`,
      );
    }
    const open = this.workspaces.openIn(session).find(({ source }) => source === path);
    if (open) return this.#takeIn(this.workspaces.get(open.id), content).workspace;
    const heading = { session, title: basename(path), source: path, ...kindOfFile(path, content) };
    return this.workspaces.create({ ...heading, content, author: 'user', note: 'read from disk' });
  }

  /** Writes to `target`, or else to the linked file. A workspace with no link gets one. */
  async save(id: string, target?: string, ifChanged?: IfChanged): Promise<{ path: string; version: number }> {
    const { workspace, conflicts, path, link } = await this.store.db.unhurried(() =>
      this.#prepare(id, target, ifChanged),
    );
    if (conflicts > 0) {
      throw new CasError(
        'conflict',
        `The merge met ${plural(conflicts, 'conflict')}, where the workspace's text stands, so ${path} was not saved. Look at \`cas diff ${id}\`, and then save again.`,
      );
    }
    if (path === link)
      this.store.db.unsynced(() => this.store.workspaces.update(id, { saving_version: workspace.version }));
    replaceFile(path, workspace.content);
    if (isTextType(workspace.type) && (link ?? path) === path) {
      this.store.db.transaction(() => {
        this.store.workspaces.update(id, { saved_version: workspace.version, saving_version: null });
        if (!link) this.workspaces.update(id, { source: path });
      });
    }
    return { path, version: workspace.version };
  }

  /** What is to be written where, once the disk has been taken into account. */
  #prepare(id: string, target?: string, ifChanged?: IfChanged): Written & { path: string; link: string | null } {
    const workspace = this.workspaces.get(id);
    const link = isTextType(workspace.type) ? workspace.source : null;
    const path = target ?? link;
    if (!path) throw new CasError('usage', `"${workspace.title}" is linked to no file. Name one: cas save ${id} PATH`);
    if (!isFolder(dirname(path))) throw new CasError('refused', `Cannot save to ${path}: its folder does not exist.`);

    const asItIs = { workspace, conflicts: 0, path, link };
    const onDisk = ifChanged === 'overwrite' ? undefined : readTextFile(path);
    if (onDisk === undefined) return asItIs;
    if ((path === link && onDisk === this.#lastSeen(workspace, onDisk).content) || onDisk === workspace.content)
      return asItIs;
    if (path !== link) {
      throw new CasError('conflict', `${path} exists already. Choose another name, or add --force to replace it.`);
    }
    if (ifChanged === 'merge') return { ...asItIs, ...this.#takeIn(workspace, onDisk) };
    throw new CasError(
      'conflict',
      `${path} has changed on disk since CAS read it, so it was not saved. Add --merge to keep both changes, or --force to replace it.`,
    );
  }

  /** Makes the disk's text a version, and merges the workspace's unsaved changes back on top. */
  #takeIn(workspace: Workspace, onDisk: string): Written {
    const { id, content } = workspace;
    const seen = this.#lastSeen(workspace, onDisk);
    if (onDisk === seen.content) return { workspace, conflicts: 0 };
    return this.store.db.transaction(() => {
      const read = this.workspaces.write(id, { content: onDisk, author: 'user', note: 'read from disk' });
      this.store.workspaces.update(id, { saved_version: read.workspace.version });
      return this.workspaces.write(id, { content, author: 'user', note: 'merged with the disk' }, seen.version);
    });
  }

  /** A workspace that was made from a file and never saved began as that file. */
  #lastSeen({ id }: Workspace, onDisk: string): Workspace {
    const { saved_version, saving_version } = this.store.workspaces.get(id) ?? {};
    const saving = saving_version ? this.workspaces.get(id, saving_version) : undefined;
    if (saving?.content !== onDisk) return this.workspaces.get(id, saved_version ?? 1);
    this.store.workspaces.update(id, { saved_version: saving.version, saving_version: null });
    return saving;
  }
}
