import { historyField, redo, undo } from '@codemirror/commands';
import {
  ChangeSet,
  type ChangeSpec,
  EditorState,
  type SelectionRange,
  type StateCommand,
  type Text,
  Transaction,
  type TransactionSpec,
} from '@codemirror/state';
import { Scroller } from '../text/scroller.ts';
import { nearestMatch } from './find.ts';
import { lineAround, locate, type Motion, vertically } from './motions.ts';
import { Wrapping } from './rows.ts';

/**
 * A carriage return stays in its line's text, so every byte survives, and offsets are those of the stored text.
 * `history()` would bring in all of CodeMirror's browser view, and its field alone does not.
 */
const EXTENSIONS = [historyField, EditorState.lineSeparator.of('\n')];

/** `toString` would add a line at a time, which takes three times as long. */
export function stringOf(doc: Text): string {
  return doc.toJSON().join('\n');
}

/** Text with a caret, a selection and undo. The composer, the editor and every search box are one each. */
export class Field {
  readonly scroller = new Scroller();
  /** As it was last drawn, which decides where Up and Down lead. */
  wrapping = new Wrapping(80);
  #state: EditorState;
  #sinceMark: ChangeSet;
  #goalColumn: number | undefined;

  constructor(text = '', caret = text.length) {
    this.#state = EditorState.create({ doc: text, selection: { anchor: caret }, extensions: EXTENSIONS });
    this.#sinceMark = ChangeSet.empty(text.length);
  }

  get doc(): Text {
    return this.#state.doc;
  }

  get text(): string {
    return stringOf(this.doc);
  }

  get selection(): SelectionRange {
    return this.#state.selection.main;
  }

  get selectedText(): string {
    return this.doc.sliceString(this.selection.from, this.selection.to);
  }

  /** Replaces the selection. Line breaks take the form that the text already has. */
  insert(text: string, userEvent = 'input.type'): void {
    const isCrlf = this.doc.lines > 1 && this.doc.line(1).text.endsWith('\r');
    this.#apply({ ...this.#state.replaceSelection(isCrlf ? text.replace(/\r?\n/g, '\r\n') : text), userEvent });
  }

  /** A new line that is indented like this one. */
  breakLine(): void {
    const { from, text } = lineAround(this.doc, this.selection.from);
    this.insert(`\n${/^[ \t]*/.exec(text.slice(0, this.selection.from - from))?.[0]}`, 'input');
  }

  /** With a tab if any line starts with one. */
  indent(): void {
    this.insert(this.doc.toJSON().some((line) => line[0] === '\t') ? '\t' : '  ');
  }

  replace(text: string, from = 0, to = this.doc.length): void {
    this.#apply({ changes: { from, to, insert: text }, selection: { anchor: from + text.length } });
  }

  /** Deletes the selection, or else as far as the motion goes. */
  erase(motion: Motion): void {
    const { empty, anchor, head } = this.selection;
    const other = empty ? motion(this.doc, head) : anchor;
    this.#apply({ changes: { from: Math.min(head, other), to: Math.max(head, other) }, userEvent: 'delete' });
  }

  select(anchor: number, head = anchor): void {
    this.#apply({ selection: { anchor, head } });
  }

  move(motion: Motion, extend = false): void {
    const head = motion(this.doc, this.selection.head);
    this.select(extend ? this.selection.anchor : head, head);
  }

  moveRows(rows: number, extend = false): void {
    const goal = this.#goalColumn ?? locate(this.doc, this.selection.head, this.wrapping).column;
    this.move((doc, at) => vertically(doc, at, rows, goal, this.wrapping), extend);
    this.#goalColumn = goal;
  }

  undo(): void {
    this.#run(undo);
  }

  redo(): void {
    this.#run(redo);
  }

  /** Selects the nearest match, and says whether there is one. */
  find(query: string, from: number, isBackward = false): boolean {
    const start = nearestMatch(this.doc, query, from, isBackward);
    if (start !== undefined) this.select(start, start + query.length);
    return start !== undefined;
  }

  /** Notes the text as it is, for `takeIn`. */
  mark(): Text {
    this.#sinceMark = ChangeSet.empty(this.doc.length);
    return this.doc;
  }

  /** Applies changes that were made elsewhere to the marked text, around whatever has been typed since. */
  takeIn(marked: Text, changes: ChangeSpec): Text {
    const theirs = ChangeSet.of(changes, marked.length, '\n');
    this.#apply({ changes: theirs.map(this.#sinceMark), annotations: Transaction.addToHistory.of(false) });
    return theirs.apply(marked);
  }

  #run(command: StateCommand): void {
    command({ state: this.#state, dispatch: (transaction) => this.#commit(transaction) });
  }

  #apply(spec: TransactionSpec): void {
    this.#commit(this.#state.update(spec));
  }

  #commit({ state, changes }: Transaction): void {
    this.#state = state;
    this.wrapping.follow(changes);
    this.#sinceMark = this.#sinceMark.compose(changes);
    this.#goalColumn = undefined;
  }
}
