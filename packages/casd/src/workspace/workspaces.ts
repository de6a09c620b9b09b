import {
  type Author,
  type Autonomy,
  CasError,
  isTextType,
  type TextType,
  type Workspace,
  type WorkspaceInfo,
  type WorkspaceType,
} from '@cas/protocol';
import { checkOnce, merge } from '../apart/texts.ts';
import type { Events } from '../events.ts';
import type { Store } from '../store/store.ts';
import { newId, now } from '../store/values.ts';
import type { VersionLinks } from '../store/versions.ts';
import type { WorkspaceRow } from '../store/workspaces.ts';
import { excerptOf } from '../text.ts';
import { detectLanguage, languageAfterChange } from './detect-language.ts';
import { languageNamed } from './languages.ts';

export interface Change {
  content: string;
  author: Author;
  /** Shown in the history. */
  note: string;
  /** The text has nothing to do with the one before, so no time is spent on their difference. */
  isUnrelated?: boolean;
}

export interface NewWorkspace extends Change {
  id?: string;
  session: string;
  type: WorkspaceType;
  title: string;
  language?: string | null;
  source?: string | null;
}

export interface Written {
  workspace: Workspace;
  conflicts: number;
}

export interface Settings {
  title?: string | undefined;
  type?: TextType | undefined;
  language?: string | undefined;
  source?: string | undefined;
  autonomy?: Autonomy | undefined;
  closed?: boolean | undefined;
}

export function withoutContent({ content: _, ...info }: Workspace): WorkspaceInfo {
  return info;
}

/** The only way that a workspace changes. Each change is one transaction, one version and one event. */
export class Workspaces {
  readonly #connected = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly events: Events,
  ) {}

  info(id: string): WorkspaceInfo {
    const row = this.store.workspaces.get(id);
    if (!row) throw new CasError('not-found', 'That workspace has been removed. `cas ls` lists the others.');
    return this.describe(row);
  }

  get(id: string, at?: number): Workspace {
    const info = this.info(id);
    if (at === undefined || at === info.version) return { ...info, content: this.store.workspaces.content(id) };
    if (at < 1 || at > info.version) {
      throw new CasError('not-found', `"${info.title}" has no version ${at}. Its versions are 1 to ${info.version}.`);
    }
    return { ...info, version: at, content: this.store.versions.text(id, at) };
  }

  openIn(session: string): WorkspaceInfo[] {
    return this.store.workspaces.openIn(session).map((row) => this.describe(row));
  }

  create({ id = newId(), session, type, title, language = null, source = null, ...change }: NewWorkspace): Workspace {
    return this.store.db.transaction(() => {
      const row = { id, session_id: session, type, title: excerptOf(title, 200) || 'Untitled', language, source };
      if (type === 'code') row.language = detectLanguage({ ...row, content: change.content });
      this.store.workspaces.add({ ...row, version: 0 });
      this.#append(this.get(id), change, { undoTo: null, redoTo: null });
      return { ...this.#announce(id), content: change.content };
    });
  }

  /**
   * Stores a change that was made to version `base`, merged with whatever came since. In a conflict a
   * user's text beats a model's, and a user's newer text beats their older. The loser stays in the history.
   */
  write(id: string, change: Change, base?: number): Written {
    return this.store.db.transaction(() => {
      const current = this.get(id);
      checkOnce(change.content, `"${current.title}"`);
      const { text, conflicts } = this.#mergeOnto(current, change, base ?? current.version);
      const links = { undoTo: current.version, redoTo: null };
      let head = current;
      if (conflicts > 0 && change.author === 'model') {
        head = this.#append(head, { ...change, note: `before merging: ${change.note}` }, links);
      }
      if (text !== head.content) head = this.#append(head, { ...change, content: text }, links);
      if (head !== current) this.#announce(id);
      return { workspace: head, conflicts };
    });
  }

  undo(id: string): Workspace {
    const current = this.get(id);
    const { undoTo } = this.store.versions.links(id, current.version);
    if (undoTo === null) throw new CasError('failed', `"${current.title}" has nothing to undo.`);
    return this.#revisit(current, undoTo, 'undo', {
      ...this.store.versions.links(id, undoTo),
      redoTo: current.version,
    });
  }

  redo(id: string): Workspace {
    const current = this.get(id);
    const { redoTo } = this.store.versions.links(id, current.version);
    if (redoTo === null) throw new CasError('failed', `"${current.title}" has nothing to redo.`);
    return this.#revisit(current, redoTo, 'redo', this.store.versions.links(id, redoTo));
  }

  restore(id: string, version: number): Workspace {
    const current = this.get(id);
    return this.#revisit(current, version, `restore version ${version}`, { undoTo: current.version, redoTo: null });
  }

  update(id: string, { closed, language, title, ...settings }: Settings): WorkspaceInfo {
    const current = this.info(id);
    if (settings.type && !isTextType(current.type)) {
      throw new CasError('refused', `"${current.title}" is a ${current.type} workspace, and its type cannot change.`);
    }
    this.store.workspaces.update(id, {
      ...settings,
      title: title && excerptOf(title, 200),
      language: language && (languageNamed(language) ?? language.toLowerCase()),
      ...(closed !== undefined && (closed ? { closed_at: now() } : { closed_at: null, updated_at: now() })),
    });
    return this.#announce(id);
  }

  remove(id: string): void {
    const { session } = this.info(id);
    this.store.db.transaction(() => {
      this.store.drafts.removeFor(id);
      this.store.workspaces.remove(id);
      this.events.publish(session, null, { type: 'workspace-removed', id });
    });
  }

  /** An mcp or web workspace is live only while this daemon holds its connection or page. */
  setConnected(id: string, connected: boolean): void {
    if (connected === this.#connected.has(id)) return;
    if (connected) this.#connected.add(id);
    else this.#connected.delete(id);
    if (this.store.workspaces.get(id)?.closed_at === null) this.#announce(id);
  }

  describe(row: WorkspaceRow): WorkspaceInfo {
    const { id, title, type, version, language, source, autonomy } = row;
    const disconnected = (type === 'mcp' || type === 'web') && !this.#connected.has(id);
    const closed = row.closed_at !== null;
    return { id, title, type, version, session: row.session_id, closed, language, source, autonomy, disconnected };
  }

  #mergeOnto(current: Workspace, { content, author }: Change, base: number): { text: string; conflicts: number } {
    if (base === current.version) return { text: content, conflicts: 0 };
    const original = this.get(current.id, base).content;
    return author === 'model' ? merge(original, current.content, content) : merge(original, content, current.content);
  }

  #revisit(current: Workspace, version: number, note: string, links: VersionLinks): Workspace {
    return this.store.db.transaction(() => {
      const { content } = this.get(current.id, version);
      const head = this.#append(current, { content, author: 'user', note }, links);
      this.#announce(current.id);
      return head;
    });
  }

  #append(head: Workspace, { content, author, note, isUnrelated }: Change, links: VersionLinks): Workspace {
    checkOnce(content, `"${head.title}"`);
    const number = head.version + 1;
    this.store.versions.add(
      head.id,
      { number, author, note: excerptOf(note), isUnrelated, ...links },
      head.content,
      content,
    );
    this.store.workspaces.setContent(head.id, content);
    const language = head.type === 'code' ? languageAfterChange(head, content) : head.language;
    this.store.workspaces.update(head.id, { version: number, language, updated_at: now() });
    return { ...head, version: number, language, content };
  }

  #announce(id: string): WorkspaceInfo {
    const workspace = this.info(id);
    this.events.publish(workspace.session, null, { type: 'workspace', workspace });
    return workspace;
  }
}
