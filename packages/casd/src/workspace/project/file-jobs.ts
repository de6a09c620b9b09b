// Work on the contents of a project's files. Each may run on another thread, so it answers with text.
import { diffText, merge, replaySplices, type Splice } from '@cas/kas/text';
import { type FileState, MAX_TEXT_BYTES, textOf } from '@cas/kas/tools';

export { describeChanges } from '@cas/kas/tools';

function mergeableText(state: FileState | null): string | undefined {
  return state && state.bytes.length <= MAX_TEXT_BYTES ? textOf(state.bytes) : undefined;
}

/** The splices from one to the other in JSON, or nothing unless both are text. */
export function diffFiles(before: FileState, after: FileState): string {
  const [oldText, newText] = [mergeableText(before), mergeableText(after)];
  return oldText && newText ? JSON.stringify(diffText(oldText, newText)) : '';
}

/** The text after each of `diffs`, which came from `diffFiles`. */
export function replayFile(whole: Uint8Array, diffs: Uint8Array[]): string {
  const history = diffs.map((diff) => JSON.parse(Buffer.from(diff).toString()) as Splice[]);
  return replaySplices(Buffer.from(whole).toString(), history);
}

/** A `Merged` in JSON, or nothing unless all three are text. */
export function mergeFiles(
  ...states: [base: FileState | null, user: FileState | null, wanted: FileState | null]
): string {
  const [base, user, wanted] = states.map(mergeableText);
  return base === undefined || user === undefined || wanted === undefined
    ? ''
    : JSON.stringify(merge(base, user, wanted));
}
