import { align, type Budget, newBudget, offsetsOf } from './align.ts';
import type { Splice } from './splices.ts';

const SMALLEST_CHUNK = 12;
const CHUNKS_PER_PASS = 2048;
/** A chunk costs about as much as this many steps of aligning, and a step as much as this many scanned characters. */
const STEPS_PER_CHUNK = 8;
const CHARACTERS_PER_STEP = 40;

/**
 * The splices that turn one text into another. It compares chunks and not lines, so a very long line is no obstacle,
 * and looks again, with smaller chunks, at those that differ.
 */
export function diffText(before: string, after: string): Splice[] {
  const budget = newBudget();
  let splices = narrow(before, { from: 0, to: before.length, insert: after });
  let size = Math.max(before.length, after.length) / CHUNKS_PER_PASS;
  for (let finest = false; !finest; size /= 8) {
    finest = size <= SMALLEST_CHUNK;
    splices = splices.flatMap((splice) => refine(before, splice, Math.max(SMALLEST_CHUNK, Math.ceil(size)), budget));
  }
  return splices;
}

function refine(before: string, splice: Splice, size: number, budget: Budget): Splice[] {
  const { from, to, insert } = splice;
  const length = to - from + insert.length;
  const cost = (length / size) * STEPS_PER_CHUNK + length / CHARACTERS_PER_STEP;
  if (Math.min(to - from, insert.length) < 4 * size || cost > budget.steps) return [splice];
  budget.steps -= cost;
  const a = chunks(before.slice(from, to), size);
  const b = chunks(insert, size);
  const inA = offsetsOf(a);
  const inB = offsetsOf(b);
  return align(a, b, budget).flatMap(({ aFrom, aTo, bFrom, bTo }) =>
    narrow(before, { from: from + inA(aFrom), to: from + inA(aTo), insert: insert.slice(inB(bFrom), inB(bTo)) }),
  );
}

/** Cuts where a rolling hash is lowest, so that equal text is soon cut in equal places, whatever came before it. */
function chunks(text: string, size: number): string[] {
  const result: string[] = [];
  for (let from = 0; from < text.length;) {
    const earliest = from + (size >> 1);
    const latest = Math.min(text.length, from + 2 * size);
    const forget = size < 64 ? 6 : 1;
    let cut = latest;
    let lowest = 0x7fffffff;
    for (let at = Math.max(from, earliest - 32), hash = 0; at < latest; at++) {
      hash = ((hash << forget) + Math.imul(text.charCodeAt(at), 0x9e3779b1)) | 0;
      if (hash <= lowest && at >= earliest) {
        lowest = hash;
        cut = at;
      }
    }
    if (splitsPair(text, cut)) cut++;
    result.push(text.slice(from, cut));
    from = cut;
  }
  return result;
}

/** Half of a surrogate pair would not survive being stored as UTF-8. */
function splitsPair(text: string, at: number): boolean {
  return (text.charCodeAt(at) & 0xfc00) === 0xdc00 && (text.charCodeAt(at - 1) & 0xfc00) === 0xd800;
}

/** Leaves out what the splice would put back unchanged at its two ends. */
export function narrow(before: string, { from, to, insert }: Splice): Splice[] {
  const old = before.slice(from, to);
  const most = Math.min(old.length, insert.length);
  let head = matchLength(most, (start, end) => old.slice(start, end) === insert.slice(start, end));
  if (splitsPair(old, head) || splitsPair(insert, head)) head--;
  const fromEnd = (text: string, start: number, end: number): string =>
    text.slice(text.length - end, text.length - start);
  let tail = matchLength(most - head, (start, end) => fromEnd(old, start, end) === fromEnd(insert, start, end));
  if (splitsPair(old, old.length - tail) || splitsPair(insert, insert.length - tail)) tail--;
  const narrowed = { from: from + head, to: to - tail, insert: insert.slice(head, insert.length - tail) };
  return narrowed.from === narrowed.to && !narrowed.insert ? [] : [narrowed];
}

/** Compares whole slices, which is many times faster than going by character. */
function matchLength(most: number, same: (start: number, end: number) => boolean): number {
  let length = 0;
  for (let step = 4096; step >= 1; step /= 8) {
    while (length + step <= most && same(length, length + step)) length += step;
  }
  return length;
}
