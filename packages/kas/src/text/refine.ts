import { align, type Budget, type Change, offsetsOf } from './align.ts';
import { differingLines } from './differing-lines.ts';
import { splitLines } from './lines.ts';
import type { Splice } from './splices.ts';
import { sentenceEnd, splitWords } from './words.ts';

/** Each splits one edit of `base` into finer ones, or gives the same edit back. */
export type Refiner = (base: string, edit: Splice, budget: Budget) => Splice[];

const LONG_EDIT = 1024;
const PROBES = 16;
const CHARACTERS_PER_SEARCH_STEP = 64;
const STEPS_PER_CHARACTER = 4;

export const byLine: Refiner = (base, edit, budget) => {
  const { start, a, b } = differingLines(base.slice(edit.from, edit.to), edit.insert, 1);
  const from = edit.from + start;
  const { steps } = budget;
  const edits = editsBetween(a, b, from, budget);
  const end = a.reduce((sum, line) => sum + line.length, from);
  if (end === edit.to || edits.at(-1)?.to !== end) return edits;
  // The last edit has slid through the margin, and may have further to go.
  budget.steps = steps;
  return byTokens(base, edit, splitLines, budget);
};

/** Cuts a long edit in two, near a unique stretch that both its sides have. A half that changes nothing is dropped. */
export const byHalves: Refiner = (base, edit, budget) => {
  const { from, to, insert } = edit;
  const old = base.slice(from, to);
  for (let attempt = 1; attempt <= PROBES && old.length > LONG_EDIT && budget.steps > 0; attempt++) {
    // The golden ratio spreads the attempts over the middle half.
    const inOld = Math.floor(old.length * (0.25 + ((attempt * 0.618) % 1) / 2));
    const probe = old.slice(inOld, inOld + (attempt % 2 ? 32 : 16));
    const inNew = insert.indexOf(probe);
    budget.steps -= (old.length + insert.length) / CHARACTERS_PER_SEARCH_STEP;
    if (inNew < 0 || insert.includes(probe, inNew + 1) || old.indexOf(probe) < inOld || old.includes(probe, inOld + 1))
      continue;
    const cut = from + breakAfter(old, inOld);
    const cutNew = breakAfter(insert, inNew);
    if (cut === to) continue;
    return [
      { from, to: cut, insert: insert.slice(0, cutNew) },
      { from: cut, to, insert: insert.slice(cutNew) },
    ].filter((half) => half.insert !== base.slice(half.from, half.to));
  }
  return [edit];
};

/** The end of the sentence or, where none is near, of the word. */
function breakAfter(text: string, at: number): number {
  const near = text.slice(at, at + LONG_EDIT);
  const end = sentenceEnd(near, 0);
  if (end < near.length || at + end === text.length) return at + end;
  return at + splitWords(near).slice(0, 2).join('').length;
}

export const byWord: Refiner = (base, edit, budget) => {
  const cost = (edit.to - edit.from + edit.insert.length) * STEPS_PER_CHARACTER;
  if (cost > budget.steps) return [edit];
  budget.steps -= cost;
  // Words go first, or two matching spaces would outweigh a matching word.
  const withSpaces = (text: string): string[] => text.match(/\S+\s*|\s+/g) ?? [];
  return byTokens(base, edit, withSpaces, budget).flatMap((part) => byTokens(base, part, splitWords, budget));
};

function byTokens(base: string, edit: Splice, split: (text: string) => string[], budget: Budget): Splice[] {
  return editsBetween(split(base.slice(edit.from, edit.to)), split(edit.insert), edit.from, budget);
}

/** `a` stands at `start` in the base. */
function editsBetween(a: string[], b: string[], start: number, budget: Budget): Splice[] {
  const inA = offsetsOf(a);
  const changes = align(a, b, budget);
  return changes
    .map((change, index) => slideDown(a, b, change, changes[index + 1]?.aFrom ?? a.length))
    .map(({ aFrom, aTo, bFrom, bTo }) => ({
      from: start + inA(aFrom),
      to: start + inA(aTo),
      insert: b.slice(bFrom, bTo).join(''),
    }));
}

/** Among repeated tokens an addition or a removal has several places. Both sides must pick the same one. */
function slideDown(a: string[], b: string[], change: Change, limit: number): Change {
  const { aFrom, aTo, bFrom, bTo } = change;
  if (aFrom < aTo && bFrom < bTo) return change;
  let by = 0;
  while (aTo + by < limit && a[aFrom + by] === b[bFrom + by]) by++;
  return { aFrom: aFrom + by, aTo: aTo + by, bFrom: bFrom + by, bTo: bTo + by };
}
