import { MAX_TEXT_BYTES, textInSlices, textOf } from '../files/content.ts';
import { secretChanges } from '../files/sensitive.ts';
import type { FileChange } from '../files/types.ts';
import { unifiedDiff } from '../text/index.ts';

/** The name in a line such as `export TOKEN=abc`. The end of a base64 text is not one. */
const SETTING = /^(?:export )?[A-Za-z_]\w{0,60} ?=(?!=|$)/;

/** What a file held before and after, where that is text. */
type Texts = (string | undefined)[];

/**
 * A unified diff, with one line in place of a file's part where that would show nothing.
 * Of a likely secret it shows only the names of settings, so it is safe to store.
 */
export function describeChanges(changes: readonly FileChange[], secrets = secretChanges(changes)): string {
  const hidden = new Set(secrets);
  return changes
    .map((change) => {
      const texts = comparable(change).map((bytes) => bytes && textOf(bytes));
      return describe(change, texts, hidden.has(change));
    })
    .join('');
}

/** As `describeChanges`, but many or large files do not hold up the host. */
export async function describeInSlices(changes: readonly FileChange[]): Promise<string> {
  const hidden = new Set(secretChanges(changes));
  let description = '';
  for (const change of changes) {
    const texts: Texts = [];
    for (const bytes of comparable(change)) texts.push(bytes && (await textInSlices(bytes)));
    description += describe(change, texts, hidden.has(change));
  }
  return description;
}

function describe({ path, before, after }: FileChange, [from, to]: Texts, isSecret: boolean): string {
  const verb = after ? (before ? 'Replace' : 'Create') : 'Delete';
  if (from === undefined || to === undefined || from === to) {
    return `${verb} ${path} (${(after ?? before)?.bytes.length} bytes)\n`;
  }
  const diff = unifiedDiff(from, to, {
    from: before ? `a/${path}` : '/dev/null',
    to: after ? `b/${path}` : '/dev/null',
  });
  return isSecret ? masked(diff) : diff;
}

function masked(diff: string): string {
  const lines = diff.split('\n').map((line, index) => {
    if (index < 2 || !/^[-+ ]/.test(line)) return line;
    return `${line[0]}${SETTING.exec(line.slice(1).trim())?.[0] ?? ''}(hidden)`;
  });
  return lines.join('\n');
}

function comparable({ before, after }: FileChange): (Uint8Array | undefined)[] {
  const sides = [before, after].map((state) => state?.bytes ?? new Uint8Array());
  return sides.map((bytes) => (bytes.length > MAX_TEXT_BYTES ? undefined : bytes));
}
