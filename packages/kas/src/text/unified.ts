import { align, type Change } from './align.ts';
import { differingLines } from './differing-lines.ts';
import { countLines } from './lines.ts';

const CONTEXT = 3;

/** How many lines were added and removed. A changed line counts as one of each. */
export function countChanges(before: string, after: string): { added: number; removed: number } {
  const count = { added: 0, removed: 0 };
  const { a, b } = differingLines(before, after, 0);
  for (const { aFrom, aTo, bFrom, bTo } of align(a, b)) {
    count.added += bTo - bFrom;
    count.removed += aTo - aFrom;
  }
  return count;
}

/** A diff that `patch` accepts, or the empty string when the texts are equal. */
export function unifiedDiff(before: string, after: string, labels: { from: string; to: string }): string {
  if (before === after) return '';
  const { start, a, b } = differingLines(before, after, CONTEXT);
  const skipped = countLines(before.slice(0, start));
  const hunks = groupNearby(align(a, b)).map((changes) => formatHunk(a, b, changes, skipped));
  return `--- ${oneLine(labels.from)}\n+++ ${oneLine(labels.to)}\n${hunks.join('')}`;
}

function oneLine(label: string): string {
  return label.replace(/[\r\n]+/g, ' ');
}

type Group = [Change, ...Change[]];

function groupNearby(changes: Change[]): Group[] {
  const groups: Group[] = [];
  let end = 0;
  for (const change of changes) {
    const group = groups.at(-1);
    if (group && change.aFrom - end <= 2 * CONTEXT) group.push(change);
    else groups.push([change]);
    end = change.aTo;
  }
  return groups;
}

function formatHunk(a: string[], b: string[], changes: Group, skipped: number): string {
  const [first] = changes;
  const last = changes.at(-1) ?? first;
  const above = Math.min(CONTEXT, first.aFrom);
  const below = Math.min(CONTEXT, a.length - last.aTo);
  const around = (from: number, to: number): string => range(skipped + from - above, skipped + to + below);
  let hunk = `@@ -${around(first.aFrom, last.aTo)} +${around(first.bFrom, last.bTo)} @@\n`;
  let at = first.aFrom - above;
  for (const { aFrom, aTo, bFrom, bTo } of changes) {
    hunk += marked(' ', a.slice(at, aFrom)) + marked('-', a.slice(aFrom, aTo)) + marked('+', b.slice(bFrom, bTo));
    at = aTo;
  }
  return hunk + marked(' ', a.slice(at, at + below));
}

/** An empty range is named by the line before it. */
function range(from: number, to: number): string {
  return `${from === to ? from : from + 1},${to - from}`;
}

function marked(mark: string, lines: string[]): string {
  if (lines.length === 0) return '';
  return mark + lines.join(mark) + (lines.at(-1)?.endsWith('\n') ? '' : '\n\\ No newline at end of file\n');
}
