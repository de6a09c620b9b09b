import { CasError, isTextType, type Result } from '@cas/protocol';
import type { Action, App, Press } from '../app.ts';
import { LIST_ITEM } from '../render/blocks.ts';
import { saveInTurn, selectedLines, showContent, type Tab } from '../state/state.ts';
import { loadTab } from '../sync.ts';
import { openEditor } from './editor.ts';

import { copy, PAGE_ROWS } from './text.ts';

type TabAction = (app: App, tab: Tab, press: Press) => unknown;

function onTab(action: TabAction): Action {
  return (app, press) => app.state.chat.active && action(app, app.state.chat.active, press);
}

/** For what needs a workspace that the daemon has stored. */
export function onStoredTab(action: TabAction): Action {
  return onTab(async (app, tab, press) => {
    if (tab.placeholder === 'streaming') throw new CasError('refused', 'It is still being written.');
    if (tab.placeholder)
      throw new CasError('refused', 'This draft is unfinished. Press A to accept it, or say "continue".');
    await loadTab(app, tab);
    await action(app, tab, press);
  });
}

function onOwnText(action: TabAction): Action {
  return onStoredTab((app, tab, press) => {
    if (!isTextType(tab.info.type)) throw new CasError('refused', `A ${tab.info.type} tab is changed from the chat.`);
    return action(app, tab, press);
  });
}

function moveCursor(tab: Tab, lines: number, extend: boolean): void {
  if (extend && !tab.placeholder) tab.anchor ??= tab.cursor;
  tab.cursor = Math.max(0, Math.min(tab.cursor + lines, tab.page.length - 1));
}

function cursorBy(lines: number): Action {
  return onTab((_, tab, { extend }) => {
    moveCursor(tab, lines, extend);
    if (lines === Number.POSITIVE_INFINITY) tab.scroller.toEnd();
    else tab.scroller.reveal({ index: tab.cursor, row: 0 }, 2);
  });
}

/** The cursor goes along, so these keys also work on a text that fits. */
function scrollBy(lines: number): Action {
  return onTab((app, tab, press) => {
    if (press.extend || tab.anchor !== undefined) return cursorBy(lines)(app, press);
    tab.scroller.by(lines);
    return moveCursor(tab, lines, false);
  });
}

function switchBy(steps: number): Action {
  return onTab((app, tab) => {
    const { chat } = app.state;
    chat.active = chat.tabs.at((chat.tabs.indexOf(tab) + steps) % chat.tabs.length);
  });
}

function toggled(line: string): string {
  const [, , bullet, box, item = ''] = LIST_ITEM.exec(line) ?? [];
  if (!bullet) return line;
  if (box) return line.replace(`[${box}]`, box === ' ' ? '[x]' : '[ ]');
  return `${line.slice(0, line.length - item.length)}[x] ${item}`;
}

async function tick({ link }: App, tab: Tab): Promise<void> {
  const range = selectedLines({ ...tab, anchor: tab.anchor ?? tab.cursor }) ?? { from: 0, to: 0 };
  const isProse = (number: number): boolean =>
    tab.info.type !== 'code' && !tab.page.lines[tab.page.indexOf(number)]?.fence;
  const { text } = tab.page;
  const [start, end] = tab.page.offsetsOf(range);
  const lines = text.slice(start, end);
  const ticked = lines
    .split('\n')
    .map((line, at) => (isProse(range.from + at) ? toggled(line) : line))
    .join('\n');
  if (ticked === lines) throw new CasError('refused', 'Space ticks list items, and this line is not one.');
  const content = text.slice(0, start) + ticked + text.slice(end);
  const { workspace, merged } = await link.call('workspace/put', {
    workspace: tab.info.id,
    content,
    base: tab.version,
  });
  if (!merged && workspace.version > tab.version) showContent(tab, content, workspace.version);
}

export async function announce(
  app: App,
  tab: Tab,
  verb: string,
  change: Promise<Result<'workspace/undo'>>,
): Promise<void> {
  const { version, spared = [] } = await change;
  await loadTab(app, tab);
  app.state.say([`${verb}, as v${version}.`, ...spared].join(' '));
}

export const workspaceActions = {
  previousTab: switchBy(-1),
  nextTab: switchBy(1),
  scrollUp: scrollBy(-1),
  scrollDown: scrollBy(1),
  scrollPageUp: scrollBy(-PAGE_ROWS),
  scrollPageDown: scrollBy(PAGE_ROWS),
  cursorUp: cursorBy(-1),
  cursorDown: cursorBy(1),
  cursorFirst: cursorBy(Number.NEGATIVE_INFINITY),
  cursorLast: cursorBy(Number.POSITIVE_INFINITY),
  toggleSelection: onOwnText((_, tab) => {
    tab.anchor = tab.anchor === undefined ? tab.cursor : undefined;
  }),
  clearSelection: onTab((_, tab) => {
    tab.anchor = undefined;
  }),

  tick: onOwnText((app, tab) => saveInTurn(tab, () => tick(app, tab))),
  startEditing: onOwnText((app, tab) => openEditor(app, tab)),
  recallEdit: onOwnText((app, tab) => {
    openEditor(
      app,
      tab,
      app.state.unsent.findLast(({ workspace }) => workspace === tab.info.id),
    );
  }),
  undoChange: onStoredTab((app, tab) =>
    announce(app, tab, 'Undone', app.link.call('workspace/undo', { workspace: tab.info.id })),
  ),
  redoChange: onStoredTab((app, tab) =>
    announce(app, tab, 'Redone', app.link.call('workspace/redo', { workspace: tab.info.id })),
  ),
  copyLines: onTab((app, tab) => {
    const range = selectedLines(tab);
    copy(app, range ? tab.page.text.slice(...tab.page.offsetsOf(range)) : tab.page.text);
    tab.anchor = undefined;
  }),
  exportTab: onStoredTab(async ({ link, state }, { info }) => {
    state.say(`Exported to ${(await link.call('workspace/export', { workspace: info.id })).path}`);
  }),
  saveToFile: onOwnText(async ({ link, state }, { info }) => {
    state.say(`Saved to ${(await link.call('workspace/save', { workspace: info.id })).path}`);
  }),
  closeTab: onStoredTab(async ({ link, state }, { info }) => {
    await link.call('workspace/update', { workspace: info.id, closed: true });
    state.say(`Closed. \`cas reopen ${info.id}\` brings it back.`);
  }),
  acceptDraft: onTab(async ({ link, state }, { info }) => {
    state.say((await link.call('draft/accept', { session: state.chat.session.id, workspace: info.id })).reply);
  }),
} satisfies Record<string, Action>;
