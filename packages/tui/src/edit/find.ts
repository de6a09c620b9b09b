import type { Text } from '@codemirror/state';

/** The text is searched a stretch at a time, so that a near match costs the same in a text of any length. */
export const STRETCH = 64 * 1024;

/** The nearest match from an offset, going round at the ends. Case counts only if the query has capitals. */
export function nearestMatch(doc: Text, query: string, from: number, isBackward: boolean): number | undefined {
  if (!query) return undefined;
  const pattern = new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), query === query.toLowerCase() ? 'gi' : 'g');
  const count = Math.floor(doc.length / STRETCH) + 1;
  const first = Math.floor(Math.min(from, doc.length) / STRETCH);
  // The first stretch is also the last, for what is on the other side of `from`.
  for (let passed = 0; passed <= count; passed++) {
    const start = ((first + (isBackward ? count - passed : passed)) % count) * STRETCH;
    const text = doc.sliceString(start, start + STRETCH + query.length - 1);
    const matches = Array.from(text.matchAll(pattern), ({ index }) => start + index);
    const ahead = passed > 0 ? matches : matches.filter((at) => at < from === isBackward);
    if (ahead.length > 0) return ahead.at(isBackward ? -1 : 0);
  }
  return undefined;
}
