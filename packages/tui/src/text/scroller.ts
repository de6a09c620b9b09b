import type { Row } from './row.ts';
import { countUpTo, runningTotals } from './sorted.ts';

/** Lines that are laid out only when they are asked for. Each takes at least one row. */
export interface Source {
  length: number;
  rowsAt(index: number): Pick<Row[], 'length' | 'at'>;
}

export interface Position {
  index: number;
  row: number;
}

export interface ShownRow extends Position {
  spans: Row;
}

export function fixedSource(rows: Row[]): Source {
  return { length: rows.length, rowsAt: (index) => [rows[index] ?? []] };
}

/** Parts in a row, each made only when one of its lines is asked for. `ends` says where each stops. */
export function joinLazily(ends: ArrayLike<number>, partAt: (part: number) => Source | undefined): Source {
  return {
    length: ends[ends.length - 1] ?? 0,
    rowsAt(index) {
      const part = countUpTo(ends, index);
      return partAt(part)?.rowsAt(index - (ends[part - 1] ?? 0)) ?? [[]];
    },
  };
}

export function joinSources(sources: Source[]): Source {
  return joinLazily(
    runningTotals(sources, ({ length }) => length),
    (part) => sources[part],
  );
}

function laidOutOnce(source: Source): Source {
  const known = new Map<number, ReturnType<Source['rowsAt']>>();
  return {
    length: source.length,
    rowsAt(index) {
      const rows = known.get(index) ?? source.rowsAt(index);
      known.set(index, rows);
      return rows;
    },
  };
}

function isBefore(a: Position, b: Position): boolean {
  return a.index < b.index || (a.index === b.index && a.row < b.row);
}

/** Moves by rows, and stops at either end. */
function step(source: Source, from: Position, rows: number): Position {
  let { index } = from;
  let row = from.row + rows;
  while (row < 0 && index > 0) row += source.rowsAt(--index).length;
  for (let height = source.rowsAt(index).length; row >= height; height = source.rowsAt(++index).length) {
    if (index >= source.length - 1) return { index, row: height - 1 };
    row -= height;
  }
  return { index, row: Math.max(0, row) };
}

/** A window on a source. Keys say where it should go, and the next drawing works out which rows that means. */
export class Scroller {
  /** Whether the last row was in view when it was drawn. */
  atEnd = true;
  top: Position = { index: 0, row: 0 };
  #following: boolean;
  #pending = 0;
  #targets: (Position & { margin: number })[] = [];

  /** One that `follows` stays at the end of a growing text, unless it has been scrolled away. */
  constructor(private follows = false) {
    this.#following = follows;
  }

  by(rows: number): void {
    this.#pending += rows;
  }

  /** Brings a row into view, with `margin` rows around it. Of the last two asked for, the later wins. */
  reveal(position: Position, margin = 0): void {
    this.#targets = [...this.#targets.slice(-1), { ...position, margin }];
  }

  toEnd(): void {
    this.#following = true;
    this.#pending = 0;
  }

  stopFollowing(): void {
    this.follows = false;
  }

  view(lines: Source, height: number): ShownRow[] {
    if (lines.length === 0 || height < 1) return [];
    const source = laidOutOnce(lines);
    const lastIndex = source.length - 1;
    const lowest = step(source, { index: lastIndex, row: source.rowsAt(lastIndex).length - 1 }, 1 - height);
    let top = this.#following || isBefore(lowest, this.top) ? lowest : this.top;
    top = step(source, top, this.#pending);
    for (const target of this.#targets.filter(({ index }) => index <= lastIndex)) {
      const margin = Math.min(target.margin, (height - 1) >> 1);
      const [earliest, latest] = [step(source, target, margin + 1 - height), step(source, target, -margin)];
      if (isBefore(top, earliest)) top = earliest;
      else if (isBefore(latest, top)) top = latest;
    }
    this.atEnd = !isBefore(top, lowest);
    this.top = this.atEnd ? lowest : top;
    this.#following = this.follows && this.atEnd;
    this.#pending = 0;
    this.#targets = [];

    const shown: ShownRow[] = [];
    for (let { index, row } = this.top; index <= lastIndex && shown.length < height; index++, row = 0) {
      const rows = source.rowsAt(index);
      for (; row < rows.length && shown.length < height; row++) shown.push({ index, row, spans: rows.at(row) ?? [] });
    }
    return shown;
  }
}
