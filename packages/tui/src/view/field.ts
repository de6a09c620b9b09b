import type { Field } from '../edit/field.ts';
import { lineNumbered, locate } from '../edit/motions.ts';
import { Wrapping } from '../edit/rows.ts';
import { codeLine } from '../render/code.ts';
import { type Row, restyle, sliceRow, span } from '../text/row.ts';
import type { ShownRow, Source } from '../text/scroller.ts';

import { SELECTED } from '../text/theme.ts';

export interface FieldView {
  rows: ShownRow[];
  caret: { x: number; y: number };
}

function withSelection(row: Row, from: number, to: number): Row {
  const selected = restyle(sliceRow([...row, span(' ')], from, to), SELECTED);
  return [...sliceRow(row, 0, from), ...selected, ...sliceRow(row, to)];
}

function fieldSource({ doc, selection, wrapping }: Field, language: string | null): Source {
  const lineAt = (index: number): string | undefined =>
    index >= 0 && index < doc.lines ? lineNumbered(doc, index + 1).text : undefined;
  return {
    length: doc.lines,
    rowsAt(index) {
      const line = lineNumbered(doc, index + 1);
      const starts = wrapping.rowsOf(line);
      const at = (row: number): Row => {
        const spans = codeLine(language, lineAt, index);
        const isSelected = !selection.empty && selection.from <= line.to && selection.to > line.from;
        const shown = isSelected ? withSelection(spans, selection.from - line.from, selection.to - line.from) : spans;
        return sliceRow(shown, starts[row] ?? 0, starts[row + 1]);
      };
      return { length: starts.length, at };
    },
  };
}

/** The rows around the caret. The last column is kept for the caret itself. */
export function viewField(field: Field, width: number, height: number, language: string | null = null): FieldView {
  const columns = Math.max(1, width - 1);
  if (field.wrapping.columns !== columns) field.wrapping = new Wrapping(columns);
  const { line, row, column } = locate(field.doc, field.selection.head, field.wrapping);
  const index = line.number - 1;
  field.scroller.reveal({ index, row }, 2);
  const rows = field.scroller.view(fieldSource(field, language), height);
  const y = rows.findIndex((shown) => shown.index === index && shown.row === row);
  return { rows, caret: { x: Math.min(column, columns), y: Math.max(0, y) } };
}
