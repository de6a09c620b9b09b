import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { decodeText } from '@cas/protocol';
import type { Action, App } from '../app.ts';
import { lineAround } from '../edit/motions.ts';
import { entryOf } from '../state/events.ts';
import { turnRequest } from '../state/state.ts';
import { attach } from '../sync.ts';
import { transcriptLength } from '../view/transcript.ts';
import { offerModelIfNone } from './first-run.ts';
import { PAGE_ROWS } from './text.ts';

/** Earlier messages are fetched when the view is this near the first one held. */
const FETCH_AHEAD_LINES = 40;

async function send(app: App): Promise<void> {
  const { state, link, shelf } = app;
  const { composer } = state;
  const tab = state.chat.active;
  const request = turnRequest(state);
  const { message } = request;
  if (!message.trim() || state.isSending) return;
  // The draft stays where it is until the daemon has stored it.
  state.isSending = true;
  const { id } = await link.call('turn/start', request).finally(() => {
    state.isSending = false;
  });
  app.spawn(offerModelIfNone(app, id, request));
  if (composer.text.startsWith(message)) composer.replace('', 0, message.length);
  if (tab) tab.anchor = undefined;
  const recalled = state.recall?.texts[state.recall.index];
  shelf.drop(({ text, workspace }) => !workspace && (text === message || text === recalled));
  const setAside = state.recall?.index ? state.recall.texts[0] : undefined;
  if (setAside?.trim()) shelf.keep(setAside);
  state.recall = undefined;
  state.chat.scroller.toEnd();
}

function recall({ state }: App, steps: number): void {
  const { composer, chat, unsent } = state;
  if (state.recall?.texts[state.recall.index] !== composer.text) {
    const sent = chat.entries.filter(({ role }) => role === 'user').map(({ page }) => page.text);
    const kept = unsent.filter(({ workspace }) => !workspace).map(({ text }) => text);
    const setAside = state.recall?.texts[0] ? [state.recall.texts[0]] : [];
    state.recall = {
      texts: [...new Set([composer.text, ...setAside, ...kept.reverse(), ...sent.reverse()])],
      index: 0,
    };
  }
  const text = state.recall.texts[state.recall.index + steps];
  if (text === undefined) return;
  state.recall.index += steps;
  composer.replace(text);
}

async function fetchEarlier({ state: { chat }, link }: App): Promise<void> {
  const before = chat.oldestId;
  if (before === undefined || chat.scroller.top.index > FETCH_AHEAD_LINES) return;
  chat.oldestId = undefined;
  const messages = await link.peek('session/messages', { session: chat.session.id, before });
  chat.oldestId = messages ? messages[0]?.id : before;
  const entries = messages?.map(entryOf) ?? [];
  chat.entries.unshift(...entries);
  chat.scroller.top.index += transcriptLength(entries);
}

function scroll(app: App, rows: number): void {
  app.state.chat.scroller.by(rows);
  if (rows < 0) app.spawn(fetchEarlier(app));
}

function vertical(rows: number): Action {
  return (app, { extend }) => {
    const { composer } = app.state;
    const isTall = composer.doc.lines > 1 || composer.wrapping.rowsOf(lineAround(composer.doc, 0)).length > 1;
    if (isTall) composer.moveRows(rows, extend);
    else scroll(app, rows);
  };
}

function composeOutside({ state, terminal, runEditor }: App): void {
  const file = join(mkdtempSync(join(tmpdir(), 'cas-')), 'message.md');
  try {
    writeFileSync(file, state.composer.text);
    terminal.lend(() => runEditor(file));
    state.composer.replace(decodeText(readFileSync(file), 'The message').replace(/\r?\n$/, ''));
  } finally {
    rmSync(dirname(file), { recursive: true });
  }
}

export const chatActions = {
  send,
  composeOutside,
  cancelTurn: ({ state, link }) => link.call('turn/cancel', { turn: state.chat.turns[0]?.id }),
  chatUp: vertical(-1),
  chatDown: vertical(1),
  chatPageUp: (app) => scroll(app, -PAGE_ROWS),
  chatPageDown: (app) => scroll(app, PAGE_ROWS),
  recallOlder: (app) => recall(app, 1),
  recallNewer: (app) => recall(app, -1),
  focusChat({ state }) {
    state.focus = 'chat';
  },
  focusWorkspace({ state }) {
    state.focus = state.chat.active ? 'workspace' : 'chat';
  },
  focusApproval({ state }) {
    state.focus = 'approval';
  },
  newSession: (app) => attach(app, { new: true }),
  redraw: ({ terminal }) => terminal.screen.forget(),
  quit: (app) => app.quit(),
} satisfies Record<string, Action>;
