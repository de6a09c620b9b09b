import type { ChangeDesc } from '@codemirror/state';
import { createMemo } from '../text/memoize.ts';
import { countUpTo } from '../text/sorted.ts';
import { rowStarts } from '../text/width.ts';

interface Bounds {
  from: number;
  to: number;
}

/** The rows of a long line as it once was. Its bounds follow the changes to the text. */
interface Layout extends Bounds {
  length: number;
  starts: number[];
  /** How much of its start, and of its end, no change has touched since. */
  head: number;
  tail: number;
}

/** A line this long is wrapped again only around what changed in it. */
const LONG_LINE = 20_000;
/** The rows this far past a change are kept as they were, so the short row where old and new meet is out of view. */
const REWRAPPED = 10_000;
const MAX_LAYOUTS = 16;
const NO_LAYOUT: Layout = { from: 0, to: 0, length: 0, starts: [], head: 0, tail: 0 };

const memo = createMemo<number[]>();

/** What still holds of a layout for this line, which may be a part of its own or have been joined to it. */
function usableFor(layout: Layout, { from, to }: Bounds): Layout {
  const head = layout.from === from ? Math.min(layout.head, to - from) : 0;
  const tail = layout.to === to ? Math.min(layout.tail, to - from) : 0;
  return { ...layout, head, tail };
}

function rewrap({ length, starts, head, tail }: Layout, text: string, columns: number): number[] {
  // A word can move up to the row before its own, also when the change is on the row after.
  const first = Math.max(0, countUpTo(starts, head - 1) - 3);
  const from = starts[first] ?? 0;
  const growth = text.length - length;
  const kept = starts.slice(countUpTo(starts, length - tail + REWRAPPED)).map((start) => start + growth);
  const fresh = rowStarts(text.slice(from, kept[0]), columns).map((start) => from + start);
  return starts.slice(0, first).concat(fresh, kept);
}

/** How the lines of one changing text break into rows of one width. */
export class Wrapping {
  #layouts: Layout[] = [];

  constructor(readonly columns: number) {}

  /** The offset at which each row of a line starts. */
  rowsOf(line: Bounds & { text: string }): number[] {
    const { from, to, text } = line;
    const { length } = text;
    if (length < LONG_LINE) return memo(`${this.columns} ${text}`, () => rowStarts(text, this.columns));
    const old = this.#layouts
      .map((layout) => usableFor(layout, line))
      .reduce((best, other) => (other.head + other.tail > best.head + best.tail ? other : best), NO_LAYOUT);
    if (old.head === length && old.tail === length) return old.starts;
    const starts = rewrap(old, text, this.columns);
    const others = this.#layouts.filter((layout) => layout.from !== from || layout.to !== to);
    this.#layouts = [{ from, to, length, starts, head: length, tail: length }, ...others].slice(0, MAX_LAYOUTS);
    return starts;
  }

  follow(changes: ChangeDesc): void {
    for (const layout of this.#layouts) {
      changes.iterChangedRanges((from, to) => {
        if (to < layout.from || from > layout.to) return;
        layout.head = Math.min(layout.head, Math.max(0, from - layout.from));
        layout.tail = Math.min(layout.tail, Math.max(0, layout.to - to));
      });
      layout.from = changes.mapPos(layout.from, -1);
      layout.to = changes.mapPos(layout.to, 1);
    }
  }
}
