import { type CasEvent, type Client, isFinished, type Params, toFailure } from '@cas/protocol';
import { followWorkspace } from './actions/editor.ts';
import { loadPluginCommands, previewRouting } from './actions/suggest.ts';
import type { App } from './app.ts';
import { applyEvent, applySnapshot, changedLines } from './state/events.ts';
import { showContent, type Tab } from './state/state.ts';

/** Rows of context to show around a change. */
const MARGIN = 4;
const fetches = new WeakMap<Tab, Promise<void>>();

/** Brings a tab's text up to its latest version, and marks what changed. */
export function loadTab(app: App, tab: Tab): Promise<void> {
  const loading = fetches.get(tab) ?? fetchUntilCurrent(app, tab).finally(() => fetches.delete(tab));
  fetches.set(tab, loading);
  return loading;
}

export function isStale({ version, info }: Tab): boolean {
  return version < info.version;
}

async function fetchUntilCurrent(app: App, tab: Tab): Promise<void> {
  const { link, state } = app;
  // News of a write from here comes ahead of its answer, and that text need not be fetched back.
  if (isStale(tab)) await tab.saving;
  while (isStale(tab)) {
    const { id: workspace, version: to, type } = tab.info;
    // A new page has nothing in common with the last, and a project's diff is of its files and not of its tab.
    const isComparable = tab.version > 0 && type !== 'web' && type !== 'project';
    const [{ content }, comparison] = await Promise.all([
      link.call('workspace/get', { workspace, at: to }),
      isComparable ? link.peek('workspace/diff', { workspace, from: tab.version, to }) : undefined,
    ]);
    if (to <= tab.version) continue;
    const isNews = content !== tab.page.text;
    showContent(tab, content, to);
    if (!isNews) continue;
    const last = tab.page.lines[tab.page.length - 1]?.number ?? 1;
    tab.changed = new Set([...changedLines(comparison?.diff ?? '')].map((number) => Math.min(number, last)));
    const [first = 1] = tab.changed;
    tab.cursor = tab.page.indexOf(first);
    // The end first, so that as much of the change shows as fits below its start.
    tab.scroller.reveal({ index: tab.page.indexOf([...tab.changed].at(-1) ?? 1), row: 0 }, MARGIN);
    tab.scroller.reveal({ index: tab.cursor, row: 0 }, MARGIN);
  }
  if (state.editing?.tab === tab) await followWorkspace(app, state.editing);
}

/** All that the status line and the completions need, none of which the first paint waits for. */
export async function loadSurroundings(app: App): Promise<void> {
  const { link, state } = app;
  const { chat } = state;
  app.spawn(loadPluginCommands(app));
  const session = chat.session.id;
  const [providers, totals, context] = await Promise.all([
    link.peek('provider/list', {}),
    link.peek('usage/report', { session }),
    link.peek('usage/context', { session }),
  ]);
  state.provider = providers?.find(({ active }) => active) ?? state.provider;

  if (totals) chat.usage = { totals, context: context ?? null };
}

export async function attach(
  app: App,
  which: Params<'session/attach'>,
  daemon: Pick<Client, 'call'> = app.link,
): Promise<void> {
  applySnapshot(app.state, await daemon.call('session/attach', which));
  app.spawn(loadSurroundings(app));
}

export async function reattach(app: App, client: Client): Promise<void> {
  await attach(app, { session: app.state.chat.session.id }, client).catch((error: unknown) => {
    if (toFailure(error).kind !== 'not-found') throw error;
    return attach(app, { new: true }, client);
  });
  app.state.isConnected = true;
  app.state.say('Reconnected.');
}

export function receive(app: App, event: CasEvent): void {
  const { state, terminal } = app;
  if (event.session !== state.chat.session.id) return;
  applyEvent(state, event);
  if (event.type === 'approval' && event.approval.answer === null) terminal.ring();
  if (event.type === 'turn' && isFinished(event.state.status)) {
    if (event.state.status === 'failed') terminal.ring();
    app.spawn(loadSurroundings(app));
  }
  if (event.type === 'workspace' && state.routing) app.spawn(previewRouting(app));
  if (event.type === 'workspace-removed') app.shelf.drop(({ workspace }) => workspace === event.id);
  if (event.type === 'session-removed') {
    app.shelf.drop(({ session }) => session === event.session);
    state.say('That session was removed, so this is a new one.');
    app.spawn(attach(app, { new: true }));
  }
}
