import type {
  Approval,
  ApprovalAnswer,
  Draft,
  Message,
  Params,
  Result,
  Session,
  Turn,
  UnsentOwner,
  WorkspaceInfo,
} from '@cas/protocol';
import type { Text } from '@codemirror/state';
import { Field } from '../edit/field.ts';
import { Page } from '../text/page.ts';
import { Scroller } from '../text/scroller.ts';
import type { Overlay } from './overlay.ts';

export interface Tab {
  info: WorkspaceInfo;
  page: Page;
  /** The version that `page` holds; 0 until it has been fetched. */
  version: number;
  /** Set while it is only a turn's draft: `kept` once that turn has ended without finishing it. */
  placeholder: 'streaming' | 'kept' | undefined;
  scroller: Scroller;
  /** Indexes into the page. A selection runs from the anchor to the cursor. */
  cursor: number;
  anchor: number | undefined;
  /** The numbers of the lines that the last change touched. */
  changed: Set<number>;
  /** The end of the last write from here. */
  saving: Promise<unknown>;
}

export interface LiveTurn extends Turn {
  draft: (Omit<Draft, 'text'> & { page: Page }) | undefined;
  progress: string;
}

export interface Entry {
  role: Message['role'];
  page: Page;
}

export interface Editing {
  tab: Tab;
  field: Field;
  /** The version that the text was made from, and its text. */
  base: number;
  saved: Text;
  /** The id of the unsent text that it was opened with. */
  recalled: string | undefined;
  find: { query: Field; from: number; isMissing: boolean } | undefined;
}

export interface Completion {
  label: string;
  detail: string;
  /** Replaces the draft from `from` to the caret. */
  text: string;
  from: number;
}

/** Text that was typed and never sent or saved. */
export interface Unsent extends UnsentOwner {
  id: string;
  text: string;
}

/** What belongs to one session, and goes when another is opened. */
export class Conversation {
  entries: Entry[] = [];
  /** The id of the first message held, while the daemon may have earlier ones. */
  oldestId: number | undefined;
  readonly scroller = new Scroller(true);
  tabs: Tab[] = [];
  active: Tab | undefined;
  turns: LiveTurn[] = [];
  approvals: Approval[] = [];
  approvalScroller = new Scroller();
  usage: { totals: Result<'usage/report'>; context: Result<'usage/context'> } = { totals: [], context: null };

  constructor(public session: Pick<Session, 'id' | 'title'>) {}

  get running(): LiveTurn | undefined {
    return this.turns.find(({ status }) => status !== 'queued');
  }

  tab(id: string | undefined): Tab | undefined {
    return this.tabs.find(({ info }) => info.id === id);
  }
}

/** All that is on screen. Events and actions change it, and the view reads it. */
export class State {
  chat = new Conversation({ id: '', title: '' });
  isConnected = true;
  focus: 'chat' | 'workspace' | 'approval' = 'chat';
  editing: Editing | undefined;
  overlay: Overlay | undefined;

  readonly composer = new Field();
  /** The draft as it was before going back through earlier messages, and then those messages. */
  recall: { texts: string[]; index: number } | undefined;
  isSending = false;
  completions: Completion[] = [];
  completionIndex = 0;
  routing: Result<'intent/preview'> | undefined;
  /** A letter that answers the approval if Enter follows, and starts a word if a letter does. */
  heldAnswer: { letter: string; choice: ApprovalAnswer; approval: Approval } | undefined;

  provider: Result<'provider/list'>[number] | undefined;
  chosenModel: string | undefined;
  pluginCommands: { name: string; description: string }[] = [];
  unsent: Unsent[] = [];
  copied = '';
  /** Shown in the status line until the next key. */
  flash: { text: string; isError: boolean } | undefined;

  /** An approval gets the keys only when they cannot have been meant for anything else. */
  get mode(): 'overlay' | 'find' | 'editor' | 'workspace' | 'approval' | 'chat' {
    if (this.overlay) return 'overlay';
    if (this.editing) return this.editing.find ? 'find' : 'editor';
    if (this.focus === 'workspace' && this.chat.active) return 'workspace';
    const isFree = this.focus === 'approval' || this.composer.doc.length === 0;
    return isFree && this.chat.approvals.length > 0 ? 'approval' : 'chat';
  }

  /** The text that typing goes into. */
  get field(): Field | undefined {
    if (this.overlay)
      return this.overlay.kind === 'picker' && !this.overlay.isQuestion ? this.overlay.query : undefined;
    if (this.editing) return this.editing.find?.query ?? this.editing.field;
    return this.mode === 'workspace' ? undefined : this.composer;
  }

  say(text: string, isError = false): void {
    this.flash = { text, isError };
  }
}

export function newTab(info: WorkspaceInfo, follows = false): Tab {
  const view = { scroller: new Scroller(follows), cursor: 0, anchor: undefined, changed: new Set<number>() };
  return { info, page: new Page(), version: 0, placeholder: undefined, saving: Promise.resolve(), ...view };
}

export function isDirty({ field, saved }: Editing): boolean {
  return !field.doc.eq(saved);
}

/** The line numbers of the selection. */
export function selectedLines({ page, cursor, anchor }: Tab): { from: number; to: number } | undefined {
  if (anchor === undefined) return undefined;
  const numberAt = (index: number): number => page.lines[index]?.number ?? 1;
  return { from: numberAt(Math.min(anchor, cursor)), to: numberAt(Math.max(anchor, cursor)) };
}

/** The draft, with what the user is looking at. */
export function turnRequest({ composer, chat, chosenModel }: State): Params<'turn/start'> {
  const tab = chat.active?.placeholder === 'kept' ? undefined : chat.active;
  const lines = tab && selectedLines(tab);
  return {
    message: composer.text,
    session: chat.session.id,
    workspace: tab?.info.id,
    lines: lines && { ...lines, version: tab.version },
    model: chosenModel,
  };
}

/** Writes go one at a time. */
export function saveInTurn<Outcome>(tab: Tab, write: () => Promise<Outcome>): Promise<Outcome> {
  const outcome = tab.saving.then(write);
  tab.saving = outcome.catch(() => {});
  return outcome;
}

export function showContent(tab: Tab, content: string, version: number): void {
  if (content !== tab.page.text) {
    tab.page = new Page(content);
    tab.cursor = Math.max(0, Math.min(tab.cursor, tab.page.length - 1));
    tab.anchor = undefined;
    tab.changed = new Set();
  }
  tab.version = version;
}
