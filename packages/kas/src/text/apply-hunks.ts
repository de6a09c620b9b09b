import { newBudget } from './align.ts';
import { applyAll } from './apply-blocks.ts';
import { lineEnding, lineStarts, withLineEnding, withoutBom } from './lines.ts';
import { blankEnd, indentStart, Locator, type Span } from './locate.ts';
import { absent, ambiguous } from './misses.ts';
import type { Hunk } from './parse-hunks.ts';
import { byLine } from './refine.ts';
import type { Splice } from './splices.ts';
import { transplant } from './transplant.ts';

/** Applies all the hunks where their lines stand in `text`, or throws a `PatchError`. */
export function applyHunks(text: string, hunks: readonly Hunk[]): string {
  const body = withoutBom(text);
  const endsOpen = body !== '' && !body.endsWith('\n');
  const locator = new Locator(endsOpen ? body + lineEnding(body) : body);
  const lineStart = lineStarts(locator.text);
  const budget = newBudget();
  let previousEnd = 0;
  const splices = hunks.flatMap((hunk, index) => {
    const stated = hunk.line === undefined ? undefined : lineStart(Math.max(0, hunk.line - 1));
    const name = `Hunk ${index + 1}`;
    const splice = spliceFor(locator, hunk, { name, stated, previousEnd });
    previousEnd = splice.to;
    // Neighbouring hunks may share context lines.
    return byLine(locator.text, splice, budget).map((change) => ({ ...change, name }));
  });
  const patched = applyAll(locator.text, splices);
  const finalNewline = hunks.findLast((hunk) => hunk.finalNewline !== undefined)?.finalNewline ?? !endsOpen;
  return text.slice(0, text.length - body.length) + (finalNewline ? patched : patched.replace(/\r?\n$/, ''));
}

interface Hints {
  name: string;
  /** Where the hunk's line number points. */
  stated: number | undefined;
  previousEnd: number;
}

function spliceFor(locator: Locator, hunk: Hunk, hints: Hints): Splice {
  const { text, ending } = locator;
  const search = withoutBom(hunk.search);
  const replace = withoutBom(hunk.replace);
  const insert = withLineEnding(replace, ending);
  if (search === '') {
    const at = placeAddition(locator, hunk, hints);
    return { from: at, to: at, insert };
  }
  // With nothing else to go by, a right line number wins over every other match, so none need be found.
  const { stated } = hints;
  const quote = withLineEnding(search, ending);
  if (stated !== undefined && hunk.under.length === 0 && !hunk.atEnd && text.startsWith(quote, stated)) {
    return { from: stated, to: stated + quote.length, insert };
  }
  const exact = locator.exact(search).filter(({ from }) => from === 0 || text[from - 1] === '\n');
  const isWholeLines = ({ from, to }: Span): boolean =>
    indentStart(text, from) !== undefined && blankEnd(text, to) !== undefined;
  const matches = exact.length > 0 ? exact : locator.loose(search).filter(isWholeLines);
  if (matches.length === 0) throw absent(hints.name, text, search);
  const match = matches.length === 1 ? matches[0] : breakTie(locator, matches, hunk, hints);
  if (!match) throw ambiguous(hints.name, text, search, matches);
  return exact.length > 0 ? { ...match, insert } : transplant(locator, match, search, replace);
}

/** The places of the innermost `@@` line, below the outer ones. */
function findHeadings(locator: Locator, under: string[]): Span[] {
  let found: Span[] = [];
  for (const heading of under) {
    const below = found[0]?.to ?? 0;
    const starting = locator
      .loose(heading)
      .filter(({ from }) => from >= below && indentStart(locator.text, from) !== undefined);
    const whole = starting.filter(({ to }) => blankEnd(locator.text, to) !== undefined);
    found = whole.length > 0 ? whole : starting;
  }
  return under.length > 1 ? found.slice(0, 1) : found;
}

/** An addition with no context has only its header to go by; with none, it goes at the end. */
function placeAddition(locator: Locator, hunk: Hunk, { name, stated }: Hints): number {
  const { text } = locator;
  if (hunk.atEnd) return text.length;
  if (stated !== undefined || hunk.under.length === 0) return stated ?? text.length;
  const headings = findHeadings(locator, hunk.under);
  const quote = hunk.under.at(-1) ?? '';
  if (headings.length > 1) throw ambiguous(name, text, quote, headings);
  if (!headings[0]) throw absent(name, text, quote);
  return text.indexOf('\n', headings[0].to) + 1;
}

function breakTie(locator: Locator, all: Span[], hunk: Hunk, { stated, previousEnd }: Hints): Span | undefined {
  const { text } = locator;
  const last = all.at(-1);
  if (hunk.atEnd && last && text.slice(last.to).trim() === '') return last;

  const [heading, ...others] = findHeadings(locator, hunk.under);
  const matches = all.filter(({ from }) => from >= (indentStart(text, heading?.from ?? 0) ?? 0));
  const distance = ({ from }: Span): number => Math.abs((indentStart(text, from) ?? from) - (stated ?? 0));
  const [nearest, next] = stated === undefined ? [] : matches.toSorted((a, b) => distance(a) - distance(b));
  if (nearest && distance(nearest) === 0) return nearest;
  if (heading && others.length === 0) return matches[0];
  // A wrong number counts only where it clearly favours one place.
  if (nearest && (!next || 2 * distance(nearest) < distance(next))) return nearest;
  const later = matches.filter(({ from }) => from >= previousEnd);
  return later.length === 1 ? later[0] : undefined;
}
