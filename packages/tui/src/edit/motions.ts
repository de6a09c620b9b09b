import { findClusterBreak, type Text } from '@codemirror/state';
import { countUpTo } from '../text/sorted.ts';
import { fitEnd, textWidth } from '../text/width.ts';
import type { Wrapping } from './rows.ts';

/** A line without a byte order mark or the carriage return of a CRLF, which the caret never passes. */
export interface FieldLine {
  number: number;
  from: number;
  to: number;
  text: string;
}

export type Motion = (doc: Text, at: number) => number;

const WORD_WINDOW = 1000;

export function lineNumbered(doc: Text, number: number): FieldLine {
  const { from, text: raw } = doc.line(number);
  const skipped = number === 1 && raw[0] === '\ufeff' ? 1 : 0;
  const text = raw.slice(skipped, raw.endsWith('\r') && number < doc.lines ? -1 : undefined);
  return { number, from: from + skipped, to: from + skipped + text.length, text };
}

export function lineAround(doc: Text, at: number): FieldLine {
  return lineNumbered(doc, doc.lineAt(at).number);
}

/** Where an offset is on screen: which row of its line, and which column. */
export function locate(doc: Text, at: number, wrapping: Wrapping): { line: FieldLine; row: number; column: number } {
  const line = lineAround(doc, at);
  const starts = wrapping.rowsOf(line);
  const offset = Math.max(0, at - line.from);
  const row = countUpTo(starts, offset) - 1;
  return { line, row, column: textWidth(line.text.slice(starts[row], offset)) };
}

/** The offset that is `rows` above or below, as near to `column` as there is text. */
export function vertically(doc: Text, at: number, rows: number, column: number, wrapping: Wrapping): number {
  let { line, row } = locate(doc, at, wrapping);
  for (row += rows; row < 0; row += wrapping.rowsOf(line).length) {
    if (line.number === 1) return line.from;
    line = lineNumbered(doc, line.number - 1);
  }
  while (row >= wrapping.rowsOf(line).length) {
    if (line.number === doc.lines) return doc.length;
    row -= wrapping.rowsOf(line).length;
    line = lineNumbered(doc, line.number + 1);
  }
  const [start, next] = wrapping.rowsOf(line).slice(row, row + 2);
  const limit = next === undefined ? line.text.length : findClusterBreak(line.text, next, false);
  return line.from + Math.min(limit, fitEnd(line.text, column, start));
}

export const left: Motion = (doc, at) => {
  const line = lineAround(doc, at);
  if (at > line.from) return line.from + findClusterBreak(line.text, at - line.from, false);
  return line.number > 1 ? lineNumbered(doc, line.number - 1).to : line.from;
};

export const right: Motion = (doc, at) => {
  const line = lineAround(doc, at);
  if (at < line.to) return line.from + findClusterBreak(line.text, at - line.from);
  return line.number < doc.lines ? doc.line(line.number + 1).from : at;
};

export const lineStart: Motion = (doc, at) => lineAround(doc, at).from;
export const lineEnd: Motion = (doc, at) => lineAround(doc, at).to;
/** At the end of a line, it takes in the line break. */
export const restOfLine: Motion = (doc, at) => (at < lineEnd(doc, at) ? lineEnd(doc, at) : right(doc, at));
export const textStart: Motion = (doc) => lineStart(doc, 0);
export const textEnd: Motion = (doc) => doc.length;

function backOver(doc: Text, at: number, pattern: RegExp): number {
  const before = doc.sliceString(Math.max(lineStart(doc, at), at - WORD_WINDOW), at);
  return before ? at - (pattern.exec(before)?.[0].length ?? 0) : left(doc, at);
}

export const wordLeft: Motion = (doc, at) => backOver(doc, at, /[\p{L}\p{N}\p{M}_]*[^\p{L}\p{N}\p{M}_]*$/u);
/** As a shell's Ctrl+W counts words. */
export const spacedWordLeft: Motion = (doc, at) => backOver(doc, at, /\S*\s*$/);

export const wordRight: Motion = (doc, at) => {
  const after = doc.sliceString(at, lineEnd(doc, at));
  return after ? at + (/^[^\p{L}\p{N}\p{M}_]*[\p{L}\p{N}\p{M}_]*/u.exec(after)?.[0].length ?? 0) : right(doc, at);
};
