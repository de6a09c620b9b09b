import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowStarts, textWidth } from '../text/width.ts';
import { Field } from './field.ts';
import { lineAround, lineNumbered } from './motions.ts';

const units = fc.constantFrom('some words of text ', 'x', '植樹 é');
const LENGTH = 60_000;

function wrappedField(text) {
  const field = new Field(text);
  for (let number = 1; number <= field.doc.lines; number++) field.wrapping.rowsOf(lineNumbered(field.doc, number));
  return field;
}

test('after an edit to a long line, the rows up to and around it are exact', () => {
  const property = fc.property(units, fc.nat(50_000), fc.nat(3000), fc.string(), (unit, at, removed, added) => {
    const field = wrappedField(unit.repeat(LENGTH / unit.length));
    field.replace(added, at, at + removed);
    const line = lineAround(field.doc, at);
    const isNear = (start) => start < at + 5000;
    expect(field.wrapping.rowsOf(line).filter(isNear)).toEqual(
      rowStarts(line.text, field.wrapping.columns).filter(isNear),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('every row fits, however long lines are edited, split, joined and restored', () => {
  const places = fc.oneof(fc.nat(2 * LENGTH), fc.constantFrom(0, LENGTH - 1, LENGTH, LENGTH + 1));
  const texts = fc.oneof(fc.string(), fc.constantFrom('', '\n', '\r\n', '樹'.repeat(500)));
  const edits = fc.tuple(places, fc.oneof(fc.nat(2), fc.nat(30_000)), texts, fc.constantFrom('draw', 'undo', 'go on'));
  const property = fc.property(units, fc.array(edits, { maxLength: 8 }), (unit, changes) => {
    const field = wrappedField(`${unit.repeat(LENGTH / unit.length)}\n${'wide 樹樹 '.repeat(LENGTH / 8)}`);
    const { wrapping } = field;
    for (const [at, removed, added, then] of changes) {
      field.replace(added, Math.min(at, field.doc.length), Math.min(at + removed, field.doc.length));
      if (then === 'undo') field.undo();
      for (let number = 1; then !== 'go on' && number <= field.doc.lines; number++) {
        const line = lineNumbered(field.doc, number);
        const starts = wrapping.rowsOf(line);
        const rows = starts.map((start, row) => line.text.slice(start, starts[row + 1]));
        expect(rows.join('')).toBe(line.text);
        expect(rows.filter((row) => (line.text && !row) || textWidth(row.trimEnd()) > wrapping.columns)).toEqual([]);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
