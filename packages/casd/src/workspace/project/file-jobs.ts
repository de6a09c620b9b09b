// Work on the contents of a project's files. Each may run on another thread.
import { diffText, merge, replaySplices, type Splice } from '@cas/kas/text';
import { bytesOf, type FileState, MAX_TEXT_BYTES, textOf } from '@cas/kas/tools';

export { describeChanges } from '@cas/kas/tools';

function mergeableText(state: FileState | null): string | undefined {
  return state && state.bytes.length <= MAX_TEXT_BYTES ? textOf(state.bytes) : undefined;
}

/** The splices from one to the other in JSON, or nothing unless both are text. */
export function diffFiles(before: FileState, after: FileState): Uint8Array {
  const [oldText, newText] = [mergeableText(before), mergeableText(after)];
  return bytesOf(oldText && newText ? JSON.stringify(diffText(oldText, newText)) : '');
}

/** The content after each of `diffs`, which came from `diffFiles`. */
export function replayFile(whole: Uint8Array, diffs: Uint8Array[]): Uint8Array {
  const history = diffs.map((diff) => JSON.parse(Buffer.from(diff).toString()) as Splice[]);
  return bytesOf(replaySplices(Buffer.from(whole).toString(), history));
}

/** Gives nothing unless all three are text. */
export function mergeFiles(
  ...states: [base: FileState | null, user: FileState | null, wanted: FileState | null]
): { bytes: Uint8Array; conflicts: number } | undefined {
  const [base, user, wanted] = states.map(mergeableText);
  if (base === undefined || user === undefined || wanted === undefined) return undefined;
  const { text, conflicts } = merge(base, user, wanted);
  return { bytes: bytesOf(text), conflicts };
}
