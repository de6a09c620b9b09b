/** A run of fenced code, shared by its lines. */
interface Fence {
  marker: string;
  language: string;
  /** The index of the line that opens it. */
  start: number;
}

export interface Line {
  /** In the text, from 1. The pieces of a very long line share it. */
  number: number;
  text: string;
  continued: boolean;
  fence: Fence | undefined;
  edge: 'open' | 'close' | undefined;
}

/** A longer line is held in pieces, so that drawing costs what the screen shows and not what the line holds. */
const PIECE = 2000;
const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)/;

/** A text as lines, which can grow at its end for the cost of what is added. */
export class Page {
  /** The last is unfinished, and empty when the text ends with a line break. */
  readonly lines: Line[] = [];
  text = '';

  constructor(text = '') {
    this.#add('', 1, false);
    this.append(text);
  }

  /** How many lines there are to show. */
  get length(): number {
    return this.lines.length - (this.lines.at(-1)?.text === '' ? 1 : 0);
  }

  append(added: string): void {
    const last = this.lines.pop() as Line;
    const source = last.text + (this.text ? added : added.replace(/^\ufeff/, ''));
    this.text += added;
    let { number, continued } = last;
    for (const text of source.split(source.includes('\r') ? /\r?\n/ : '\n')) {
      let start = 0;
      do {
        const end = pieceEnd(text, start);
        this.#add(text.slice(start, end), number, continued || start > 0);
        start = end;
      } while (start < text.length);
      number++;
      continued = false;
    }
  }

  /** The index of a line's first piece. */
  indexOf(number: number): number {
    let index = number - 1;
    while ((this.lines[index]?.number ?? number) < number) index++;
    return Math.max(0, Math.min(index, this.length - 1));
  }

  /** Where lines `from` to `to` are in the text, with the line break after the last. */
  offsetsOf({ from, to }: { from: number; to: number }): [number, number] {
    const start = skipLines(this.text, 0, from - 1);
    return [start, skipLines(this.text, start, to - from + 1)];
  }

  #add(text: string, number: number, continued: boolean): void {
    const previous = this.lines[this.lines.length - 1];
    let fence = previous?.edge === 'close' ? undefined : previous?.fence;
    let edge: Line['edge'];
    const match = continued ? null : FENCE.exec(text);
    const marker = match?.[1];
    const language = match?.[2] ?? '';
    if (marker && !fence) {
      fence = { marker, language: language.toLowerCase(), start: this.lines.length };
      edge = 'open';
    } else if (marker && fence && !language && marker.startsWith(fence.marker)) edge = 'close';
    this.lines.push({ number, text, continued, fence, edge });
  }
}

function skipLines(text: string, from: number, count: number): number {
  let at = from;
  for (let left = count; left > 0; left--) at = text.indexOf('\n', at) + 1 || text.length;
  return at;
}

function pieceEnd(text: string, start: number): number {
  if (text.length - start <= PIECE + 1) return text.length;
  const space = text.slice(start, start + PIECE).lastIndexOf(' ');
  if (space > PIECE / 2) return start + space + 1;
  const splitsPair = (text.codePointAt(start + PIECE - 1) ?? 0) > 0xffff;
  return start + PIECE - (splitsPair ? 1 : 0);
}
