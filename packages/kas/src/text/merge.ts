import { type Budget, newBudget } from './align.ts';
import { giveWay } from './conflicts.ts';
import { joinAcross, overlaps, touching } from './edits.ts';
import { BOM, lineEnding, withLineEnding, withoutBom } from './lines.ts';
import { byHalves, byLine, byWord, type Refiner } from './refine.ts';
import { withoutRepeats } from './repeats.ts';
import { applySplices, type Splice } from './splices.ts';

export interface Merged {
  text: string;
  /** The number of places where the model's change was left out, because the user's stands there. */
  conflicts: number;
}

/** Applies to `base` every edit of the user's, and those of the model's that do not collide with them. */
export function merge(base: string, user: string, model: string): Merged {
  if (user === base) return { text: model, conflicts: 0 };
  if (model === base || model === user) return { text: user, conflicts: 0 };

  // How a text is saved merges on its own, or an editor that adds CRLF would seem to have changed every line.
  const choose = <T>(read: (text: string) => T): T => (read(user) === read(base) ? read(model) : read(user));
  const ending = choose(lineEnding);
  const body = (text: string): string => {
    const lines = withoutBom(lineEnding(text) === ending ? text : withLineEnding(text, ending));
    return lines === '' || lines.endsWith('\n') ? lines : lines + ending;
  };
  const { text, conflicts } = mergeBodies(body(base), body(user), body(model));
  const bom = choose((side) => side.startsWith(BOM)) ? BOM : '';
  const endsOpen = choose((side) => side !== '' && !side.endsWith('\n')) && text.endsWith(ending);
  return { text: bom + (endsOpen ? text.slice(0, -ending.length) : text), conflicts };
}

function mergeBodies(base: string, user: string, model: string): Merged {
  // One blank line is like another, so a match on it may have paired the wrong paragraphs. Their words will tell.
  const editsTo = (insert: string): Splice[] =>
    joinAcross(base, byLine(base, { from: 0, to: base.length, insert }, newBudget()), /^\s+$/);
  let ours = editsTo(user);
  let theirs = withoutRepeats(base, editsTo(model), ours);
  const refineContested = (refine: Refiner, budget: Budget): boolean => {
    let isFiner = false;
    const finer = (edits: Splice[], others: Splice[]): Splice[] =>
      edits.flatMap((edit) => {
        if (!touching(others, edit).some((other) => overlaps(edit, other))) return edit;
        const parts = refine(base, edit, budget);
        isFiner ||= parts[0] !== edit;
        return parts;
      });
    [ours, theirs] = [finer(ours, theirs), finer(theirs, ours)];
    return isFiner;
  };
  // Each cut searches the whole of what it cuts, so a long text needs more steps.
  const forCuts = { steps: newBudget().steps + base.length };
  while (refineContested(byHalves, forCuts));
  refineContested(byWord, newBudget());
  const { kept, conflicts } = giveWay(base, withoutRepeats(base, theirs, ours), ours);

  let end = 0;
  // The sort is stable, so of two additions at one place the user's comes first. Only removals can still overlap.
  const edits = [...kept.filter((edit) => edit.leads), ...ours, ...kept.filter((edit) => !edit.leads)]
    .sort((a, b) => a.from - b.from || a.to - b.to)
    .map(({ from, to, insert }) => {
      const start = Math.max(from, end);
      end = Math.max(to, end);
      return { from: start, to: end, insert };
    });
  return { text: applySplices(base, edits), conflicts };
}
