import { CasError, type Workspace } from '@cas/protocol';
import type { TurnContext } from '../agents/agent.ts';
import type { Events } from '../events.ts';
import { basicAuthorization, requireWebUrl } from '../net/urls.ts';
import type { Store } from '../store/store.ts';
import type { Visit } from '../store/visits.ts';
import { excerptOf } from '../text.ts';
import type { Workspaces } from '../workspace/workspaces.ts';
import { loadApart } from './loader.ts';
import type { Page } from './page.ts';
import { ANYWHERE, type Zone } from './zones.ts';

const TITLE_CHARS = 80;

type Asker = Pick<TurnContext, 'caller' | 'signal' | 'progress'>;

/** Keeps each web workspace's content, title, address and history in step. */
export class WebTabs {
  /** By workspace and then by origin. They are never stored. */
  readonly #logins = new Map<string, Map<string, string>>();

  constructor(
    private readonly store: Store,
    private readonly workspaces: Workspaces,
    events: Events,
  ) {
    events.onWorkspaceGone((id) => {
      this.#logins.delete(id);
      workspaces.setConnected(id, false);
    });
  }

  /** The page that is shown. A tab with no record of one gets the least trust. */
  current(id: string): Visit {
    const { source, title, version } = this.workspaces.info(id);
    return this.store.visits.get(id) ?? { url: source ?? '', title, zone: 'public', version, links: [] };
  }

  previous(id: string): Visit | undefined {
    return this.store.visits.get(id, 1);
  }

  /** Fetches a page on a tab's behalf, and changes nothing that is stored. */
  async load(turn: Asker, id: string, url: URL, reach: Zone): Promise<Page> {
    const { caller, signal } = turn;
    turn.progress(`Fetching ${url.host}`);
    const logins = new Map(this.#logins.get(id));
    const login = basicAuthorization(url);
    if (login) logins.set(url.origin, login);
    const page = await loadApart({ address: url.href, reach, env: caller.env, logins }, signal);
    signal.throwIfAborted();
    turn.progress('');
    if (logins.size > 0) this.#logins.set(id, logins);
    return page;
  }

  async reload(turn: Asker, id: string): Promise<void> {
    const visit = this.store.visits.get(id);
    const url = requireWebUrl(this.current(id).url);
    const page = await this.load(turn, id, url, visit?.zone ?? ANYWHERE);
    await this.unhurried(() => this.show(id, page, { replace: true }));
  }

  /** For a change that is not a turn's result. */
  unhurried(change: () => Workspace): Promise<Workspace> {
    return this.store.db.unhurried(change);
  }

  create(session: string, id: string, page: Page): Workspace {
    const title = excerptOf(page.title, TITLE_CHARS);
    const change = { content: page.markdown, author: 'model', note: page.url } as const;
    return this.store.db.transaction(() => {
      this.workspaces.setConnected(id, true);
      const workspace = this.workspaces.create({ id, session, type: 'web', title, source: page.url, ...change });
      this.store.visits.push(id, { ...page, title, version: workspace.version });
      return workspace;
    });
  }

  /** With `replace`, the page takes the place of the current one in the history. */
  show(id: string, page: Page, { replace = false } = {}): Workspace {
    return this.store.db.transaction(() => {
      const left = this.current(id);
      const title = excerptOf(page.title, TITLE_CHARS);
      const isUnrelated = left.url !== page.url;
      const change = { content: page.markdown, author: 'model', note: page.url, isUnrelated } as const;
      const { workspace } = this.workspaces.write(id, change);
      if (replace || !isUnrelated) this.store.visits.pop(id);
      this.store.visits.push(id, { ...page, title, version: workspace.version });
      // A title that the user gave the tab stays.
      const naming = workspace.title === left.title && { title };
      this.workspaces.setConnected(id, true);
      return { ...this.workspaces.update(id, { source: page.url, ...naming }), content: workspace.content };
    });
  }

  /** Shows the page before as it was read, without fetching it again. */
  back(id: string): Workspace {
    const visit = this.previous(id);
    if (!visit) throw new CasError('failed', `"${this.workspaces.info(id).title}" has no earlier page to go back to.`);
    return this.store.db.transaction(() => {
      const shown = this.show(
        id,
        { ...visit, markdown: this.workspaces.get(id, visit.version).content },
        { replace: true },
      );
      this.store.visits.pop(id);
      return shown;
    });
  }
}
