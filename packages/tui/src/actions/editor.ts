import { messageOf, plural } from '@cas/protocol';
import { Text } from '@codemirror/state';
import type { Action, App } from '../app.ts';
import { Field, stringOf } from '../edit/field.ts';
import { lineNumbered } from '../edit/motions.ts';
import { type Editing, isDirty, saveInTurn, showContent, type Tab, type Unsent } from '../state/state.ts';

/** Opens the tab's text, or else an edit of it that was never saved. */
export function openEditor({ state }: App, tab: Tab, unsent?: Unsent): void {
  const field = new Field(unsent?.text ?? tab.page.text, 0);
  const lineAt = (index: number): number => Math.min(field.doc.lines, tab.page.lines[index]?.number ?? 1);
  field.select(lineNumbered(field.doc, lineAt(tab.cursor)).from);
  field.scroller.top = { index: lineAt(tab.scroller.top.index) - 1, row: 0 };
  const saved = unsent ? Text.of(tab.page.text.split('\n')) : field.doc;
  const base = unsent?.base ?? tab.version;
  state.editing = { tab, field, saved, base, recalled: unsent?.id, find: undefined };
}

/** The daemon merges the text with whatever came since its base, and the result comes in around any later typing. */
function store({ link }: App, editing: Editing, isWanted = (): boolean => true): Promise<string> {
  const { tab, field } = editing;
  return saveInTurn(tab, async () => {
    if (!isWanted()) return '';
    const sent = field.mark();
    const content = stringOf(sent);
    const request = { workspace: tab.info.id, content, base: editing.base };
    const { workspace, changes, merged, conflicts } = await link.call('workspace/put', request);
    editing.saved = field.takeIn(sent, changes);
    editing.base = workspace.version;
    if (workspace.version > tab.version)
      showContent(tab, changes.length > 0 ? stringOf(editing.saved) : content, workspace.version);
    const clashes =
      conflicts > 0 ? ` Your text stands in ${plural(conflicts, 'conflict')}; the other is in the history.` : '';
    return `Saved as v${workspace.version}${merged ? ', merged with the changes made meanwhile' : ''}.${clashes}`;
  });
}

/** An editor with nothing unsaved shows a change from elsewhere at once. Storing unchanged text adds no version. */
export async function followWorkspace(app: App, editing: Editing): Promise<void> {
  await store(app, editing, () => !isDirty(editing) && editing.base < editing.tab.info.version);
}

export async function save(app: App, editing: Editing): Promise<void> {
  app.state.say(isDirty(editing) ? await store(app, editing) : 'Nothing to save.');
  app.shelf.drop(({ id }) => id === editing.recalled);
}

export function shelve({ shelf }: App, { field, tab, base, recalled }: Editing): Unsent {
  const kept = shelf.keep(field.text, { workspace: tab.info.id, base });
  shelf.drop(({ id }) => id === recalled);
  return kept;
}

function stop({ state }: App, editing: Editing): void {
  if (state.editing !== editing) return;
  const { tab, field } = editing;
  tab.cursor = tab.page.indexOf(field.doc.lineAt(field.selection.head).number);
  tab.scroller.reveal({ index: tab.cursor, row: 0 });
  state.editing = undefined;
}

function search({ field, find }: Editing, from: number, isBackward = false): void {
  if (find) find.isMissing = !field.find(find.query.text, from, isBackward) && find.query.text !== '';
}

export function refreshFind({ state: { editing } }: App): void {
  if (editing?.find) search(editing, editing.find.from);
}

function inEditor(action: (app: App, editing: Editing) => unknown): Action {
  return (app) => app.state.editing && action(app, app.state.editing);
}

export const editorActions = {
  save: inEditor((app, editing) => app.spawn(save(app, editing))),
  saveAndStop: inEditor(async (app, editing) => {
    try {
      do await save(app, editing);
      while (app.state.editing === editing && isDirty(editing));
      stop(app, editing);
    } catch (error) {
      app.state.say(`Not saved, and still here: ${messageOf(error)}`, true);
    }
  }),
  discard: inEditor((app, editing) => {
    if (isDirty(editing)) {
      shelve(app, editing);
      app.state.say('Discarded. Press r to recall it.');
    }
    stop(app, editing);
  }),
  startFind: inEditor((_, editing) => {
    editing.find = { query: new Field(), from: editing.field.selection.from, isMissing: false };
  }),
  findNext: inEditor((_, editing) => search(editing, editing.field.selection.from + 1)),
  findPrevious: inEditor((_, editing) => search(editing, editing.field.selection.from, true)),
  stopFind: inEditor((_, editing) => {
    editing.find = undefined;
  }),
} satisfies Record<string, Action>;
