import type { FileChange, FileState } from '@cas/kas/tools';
import { apart } from '../../apart/index.ts';

export function isSame(a: FileState | null, b: FileState | null): boolean {
  return a && b ? Buffer.compare(a.bytes, b.bytes) === 0 : a === b;
}

export function largestOf(states: readonly (FileState | null)[]): number {
  return states.reduce((most, state) => Math.max(most, state?.bytes.length ?? 0), 0);
}

export function sizeOf(changes: readonly FileChange[]): number {
  return changes.reduce((sum, { before, after }) => sum + largestOf([before, after]), 0);
}

/** Joins the changes to one file wherever nobody else changed it in between. */
export function coalesce<Change extends { before: unknown; after: unknown }>(
  changes: readonly Change[],
  isSame: (a: Change['before' | 'after'], b: Change['before' | 'after']) => boolean,
): Change[] {
  const joined: Change[] = [];
  for (const change of changes) {
    const last = joined.at(-1);
    if (last && isSame(last.after, change.before)) last.after = change.after;
    else joined.push({ ...change });
    const newest = joined.at(-1);
    if (newest && isSame(newest.before, newest.after)) joined.pop();
  }
  return joined;
}

export interface Rewound {
  state: FileState | null;
  /** The places where someone else's later change stands. */
  conflicts: number;
}

/**
 * A file without the given changes, oldest first, and with everyone else's.
 * Gives nothing when they cannot be told apart, as in a file that was created and then edited by hand.
 */
export async function rewind(changes: readonly FileChange[], current: FileState | null): Promise<Rewound | undefined> {
  let state = current;
  let conflicts = 0;
  for (const { before, after } of coalesce(changes, isSame).reverse()) {
    if (isSame(state, before)) continue;
    // A mode that the user has set since stays.
    const mode = state?.mode ?? before?.mode;
    if (isSame(state, after)) {
      state = before && { bytes: before.bytes, mode };
      continue;
    }
    const merged = await apart('mergeFiles', largestOf([after, state, before]), after, state, before);
    if (!merged) return undefined;
    state = { bytes: merged.bytes, mode };
    conflicts += merged.conflicts;
  }
  return { state, conflicts };
}
