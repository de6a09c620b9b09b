import type { Widgets } from 'blessed';
import Box from 'blessed/lib/widgets/box.js';
import type { Cell } from 'blessed/lib/widgets/screen.js';
import { clip, type Row, rowWidth, span } from '../text/row.ts';
import { attributeOf, type Colour, colourOf, escapeFor, harmless, PLAIN, type Theme } from '../text/theme.ts';
import { glyphEnd, glyphWidth } from '../text/width.ts';
import { openBlessedScreen } from './blessed.ts';

export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Panel extends Rect {
  /** With a border, the rows start inside it. */
  border?: Colour;
  /** In the top border, on the left. */
  title?: Row;
  /** In the bottom border, on the right. */
  footer?: Row;
  /** Blank rows above the others. */
  headroom?: number;
  rows: Row[];
  /** Among the rows. */
  caret?: { x: number; y: number } | undefined;
}

const CORNERS: Record<string, string> = { '┌': '╭', '┐': '╮', '└': '╰', '┘': '╯' };
/** Glyphs whose width every terminal agrees on. */
const SURE_WIDTH = /^[ -~\u2500-\u257f]$/;

/** blessed lays out and frames the panels. Their text is written into its cells, and never parsed by it. */
export class Screen {
  theme: Theme = 'none';
  readonly #blessed: ReturnType<typeof openBlessedScreen>;
  readonly #boxes: Widgets.BoxElement[] = [];
  #shown: string[] = [];
  #caret = '';
  #isUsed = false;

  constructor(
    private readonly output: NodeJS.WriteStream,
    onResize: () => void,
  ) {
    this.#blessed = openBlessedScreen(output);
    this.#blessed.program.flush();
    this.#blessed.on('resize', () => {
      this.forget();
      onResize();
    });
  }

  get size(): { width: number; height: number } {
    return { width: this.#blessed.cols, height: this.#blessed.rows };
  }

  enter(): void {
    this.#blessed.enter();
    this.forget();
  }

  leave(): void {
    this.#blessed.leave();
  }

  /** The next drawing sends every row. */
  forget(): void {
    this.#blessed.program.flush();
    this.#shown = [];
  }

  /** Later panels cover earlier ones, and the last caret is the one shown. */
  draw(panels: Panel[]): void {
    this.#clear();
    let caret = '';
    for (const [index, panel] of panels.entries()) {
      const inset = panel.border ? 1 : 0;
      if (panel.width < 2 * inset + 1 || panel.height < 2 * inset + 1) continue;
      if (panel.border) this.#frame(panel, index);
      const [left, top] = [panel.left + inset, panel.top + inset + (panel.headroom ?? 0)];
      for (const [y, row] of panel.rows.slice(0, panel.top + panel.height - inset - top).entries()) {
        this.#write(row, left, top + y, panel.width - 2 * inset);
      }
      if (panel.caret) caret = `\x1b[${top + panel.caret.y + 1};${left + panel.caret.x + 1}H\x1b[?25h`;
    }
    this.#send(caret);
  }

  #clear(): void {
    const { width, height } = this.size;
    if (this.#isUsed) this.#blessed.clearRegion(0, width, 0, height);
    this.#isUsed = true;
  }

  #frame({ left, top, width, height, border, title, footer }: Panel, index: number): void {
    this.#boxes[index] ??= new Box({ parent: this.#blessed, border: 'line' });
    const box = this.#boxes[index];
    Object.assign(box.position, { left, top, width, height });
    box.style.border = { fg: colourOf(border, this.theme) };
    box.render();
    const bottom = top + height - 1;
    for (const line of [this.#blessed.lines[top], this.#blessed.lines[bottom]]) {
      for (const cell of [line?.[left], line?.[left + width - 1]]) if (cell) cell[1] = CORNERS[cell[1]] ?? cell[1];
    }
    const label = (row: Row = []): Row =>
      row.length > 0 && width > 6 ? [span(' '), ...clip(row, width - 6), span(' ')] : [];
    this.#write(label(title), left + 2, top, width - 4);
    this.#write(label(footer), left + width - 2 - rowWidth(label(footer)), bottom, width - 4);
  }

  #write(row: Row, left: number, top: number, columns: number): void {
    const cells = this.#blessed.lines[top] ?? [];
    let x = left;
    for (const part of row) {
      const attribute = attributeOf(part.style, this.theme);
      const text = harmless(part.text);
      for (let at = 0, end = 0; at < text.length; at = end) {
        end = glyphEnd(text, at);
        const glyph = text.slice(at, end);
        const width = glyphWidth(glyph);
        if (x + width > left + columns) return;
        for (let offset = 0; offset < width; offset++) {
          const cell = cells[x++];
          if (!cell) return;
          cell[0] = attribute;
          cell[1] = glyph === '\t' ? ' ' : offset === 0 ? glyph : '';
        }
      }
    }
  }

  #send(caret: string): void {
    let changes = '';
    for (const [y, cells] of this.#blessed.lines.entries()) {
      const row = encodeRow(cells);
      if (row !== this.#shown[y]) changes += `\x1b[${y + 1}H\x1b[0m\x1b[2K${row}`;
      this.#shown[y] = row;
    }
    if (changes || caret !== this.#caret) this.output.write(`\x1b[?2026h\x1b[?25l${changes}\x1b[0m${caret}\x1b[?2026l`);
    this.#caret = caret;
  }
}

/** The column is set again after any doubtful glyph, so a terminal that measures it otherwise moves nothing else. */
function encodeRow(cells: Cell[]): string {
  const parts: string[] = [];
  let current = PLAIN;
  let isAdrift = false;
  for (let x = 0; x < cells.length; x++) {
    const cell = cells[x] as Cell;
    const attribute = cell[0];
    let glyph = cell[1];
    if (glyph === '') continue;
    // The row has been erased, so a stretch of blanks is only stepped over.
    if (glyph === ' ' && attribute === PLAIN && cells[x + 1]?.[1] === ' ') {
      isAdrift = true;
      continue;
    }
    if (isAdrift) parts.push(`\x1b[${x + 1}G`);
    if (attribute !== current) parts.push(escapeFor(attribute));
    current = attribute;
    isAdrift = glyph !== ' ' && !SURE_WIDTH.test(glyph);
    const isHalfCovered = isAdrift && glyphWidth(glyph) === 2 && cells[x + 1]?.[1] !== '';
    if (isHalfCovered) glyph = ' ';
    parts.push(glyph);
    if (!isAdrift && cells[x + 1]?.[1] === '') parts.push(' ');
  }
  return parts.join('');
}
