import { narrow } from './diff.ts';
import { skipLines, splitLines } from './lines.ts';

export interface DifferingLines {
  /** Where they start, in both texts. */
  start: number;
  a: string[];
  b: string[];
}

/** The lines from the first difference to the last and `margin` more at each end, so that the rest need not be split. */
export function differingLines(before: string, after: string, margin: number): DifferingLines {
  const [change] = narrow(before, { from: 0, to: before.length, insert: after });
  if (!change) return { start: 0, a: [], b: [] };
  const startOfLine = (at: number): number => (at > 0 ? before.lastIndexOf('\n', at - 1) + 1 : 0);
  let start = startOfLine(change.from);
  for (let line = 0; line < margin; line++) start = startOfLine(start - 1);
  const unchanged = before.length - skipLines(before, margin + 1, change.to);
  const linesOf = (text: string): string[] => splitLines(text.slice(start, text.length - unchanged));
  return { start, a: linesOf(before), b: linesOf(after) };
}
