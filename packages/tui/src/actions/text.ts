import type { Action, App } from '../app.ts';
import * as motions from '../edit/motions.ts';

export const PAGE_ROWS = 10;

function move(motion: motions.Motion): Action {
  return ({ state }, { extend }) => state.field?.move(motion, extend);
}

function erase(motion: motions.Motion): Action {
  return ({ state }) => state.field?.erase(motion);
}

function moveRows(rows: number): Action {
  return ({ state }, { extend }) => state.field?.moveRows(rows, extend);
}

export function copy({ state, terminal }: App, text = state.field?.selectedText): void {
  if (!text) return;
  state.copied = text;
  terminal.copy(text);
  state.say('Copied.');
}

export const textActions = {
  left: move(motions.left),
  right: move(motions.right),
  wordLeft: move(motions.wordLeft),
  wordRight: move(motions.wordRight),
  lineStart: move(motions.lineStart),
  lineEnd: move(motions.lineEnd),
  textStart: move(motions.textStart),
  textEnd: move(motions.textEnd),
  rowUp: moveRows(-1),
  rowDown: moveRows(1),
  rowsUp: moveRows(-PAGE_ROWS),
  rowsDown: moveRows(PAGE_ROWS),
  eraseLeft: erase(motions.left),
  eraseRight: erase(motions.right),
  eraseWord: erase(motions.spacedWordLeft),
  eraseToEnd: erase(motions.restOfLine),
  eraseToStart: erase(motions.lineStart),
  newLine: ({ state }) => state.field?.insert('\n'),
  breakLine: ({ state }) => state.field?.breakLine(),
  indent: ({ state }) => state.field?.indent(),
  undo: ({ state }) => state.field?.undo(),
  redo: ({ state }) => state.field?.redo(),
  selectAll: ({ state: { field } }) => field?.select(motions.textStart(field.doc, 0), field.doc.length),
  copy: (app) => copy(app),
  cut(app) {
    copy(app);
    app.state.field?.insert('', 'delete.cut');
  },
  paste: ({ state }) => state.field?.insert(state.copied, 'input.paste'),
} satisfies Record<string, Action>;
