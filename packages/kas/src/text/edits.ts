import type { Span } from './locate.ts';
import type { Splice } from './splices.ts';

/** One side's change to the base of a merge. */
export interface Edit extends Splice {
  /** Set on an addition of the model's that belongs before the user's at the same place. */
  leads?: boolean;
}

/** Those of the ascending `edits` that meet `span`, if only at an end. */
export function touching(edits: Splice[], span: Span): Splice[] {
  let first = 0;
  for (let high = edits.length; first < high;) {
    const middle = (first + high) >> 1;
    if ((edits[middle]?.to ?? 0) < span.from) first = middle + 1;
    else high = middle;
  }
  let end = first;
  while ((edits[end]?.from ?? Number.POSITIVE_INFINITY) <= span.to) end++;
  return edits.slice(first, end);
}

export function overlaps(a: Splice, b: Splice): boolean {
  return a.from < b.to && b.from < a.to && (a.insert !== '' || b.insert !== '');
}

export function isAddition(edit: Splice): boolean {
  return edit.from === edit.to;
}

/** Makes one of the edits that have only a `gap` between them. */
export function joinAcross(base: string, edits: Edit[], gap: RegExp): Edit[] {
  const joined: Edit[] = [];
  for (const edit of edits) {
    const last = joined.at(-1);
    const between = base.slice(last?.to, edit.from);
    if (last && gap.test(between)) {
      joined[joined.length - 1] = { from: last.from, to: edit.to, insert: last.insert + between + edit.insert };
    } else joined.push(edit);
  }
  return joined;
}
