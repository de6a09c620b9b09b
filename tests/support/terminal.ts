import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import xterm, { type IBufferCell, type Terminal } from '@xterm/headless';
import { ROOT, type Running, type RunOptions, type Sandbox } from './cas.ts';

export const KEYS = {
  enter: '\r',
  tab: '\t',
  // The form that needs no pause to tell it from the start of a sequence.
  esc: '\x1b[27u',
  backspace: '\x7f',
  delete: '\x1b[3~',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  shiftDown: '\x1b[1;2B',
  altDown: '\x1b[1;3B',
  home: '\x1b[H',
  end: '\x1b[F',
  textStart: '\x1b[1;5H',
  textEnd: '\x1b[1;5F',
  pageUp: '\x1b[5~',
  pageDown: '\x1b[6~',
  f1: '\x1bOP',
};

export const ctrl = (letter: string): string => String.fromCharCode(letter.charCodeAt(0) - 96);
export const alt = (letter: string): string => `\x1b${letter}`;
export const paste = (text: string): string => `\x1b[200~${text}\x1b[201~`;

export interface TerminalOptions extends Pick<RunOptions, 'env'> {
  columns?: number;
  rows?: number;
}

const WAIT_MS = 20_000;

export function newEmulator(cols: number, rows: number): Terminal {
  return new xterm.Terminal({ cols, rows, allowProposedApi: true, convertEol: true });
}

export function linesOf({ buffer: { active } }: Terminal): string[] {
  return Array.from({ length: active.length }, (_, y) => active.getLine(y)?.translateToString(true).trimEnd() ?? '');
}

/** The built command on a headless terminal. Its pipes are dressed as a terminal, so that only Node is needed. */
export class HeadlessTerminal {
  readonly emulator: Terminal;
  readonly running: Running;

  constructor(cas: Sandbox, args: string[] = [], { columns = 100, rows = 30, env }: TerminalOptions = {}) {
    this.emulator = newEmulator(columns, rows);
    const program = ['--require', join(ROOT, 'tests/support/as-terminal.cjs'), join(ROOT, 'dist/cas.cjs'), ...args];
    this.running = cas.spawn(process.execPath, program, {
      input: null,
      env: { COLUMNS: `${columns}`, LINES: `${rows}`, ...env },
    });
    this.running.child.stdout?.on('data', (text: string) => this.emulator.write(text));
  }

  get text(): string {
    return linesOf(this.emulator).join('\n');
  }

  get caret(): { x: number; y: number } {
    return { x: this.emulator.buffer.active.cursorX, y: this.emulator.buffer.active.cursorY };
  }

  /** The first cell of a text that is on screen, in a row of narrow characters. */
  cellOf(text: string): IBufferCell | undefined {
    const lines = linesOf(this.emulator);
    const y = lines.findIndex((line) => line.includes(text));
    return this.emulator.buffer.active.getLine(y)?.getCell(lines[y]?.indexOf(text) ?? 0);
  }

  type(...keys: string[]): void {
    this.running.child.stdin?.write(keys.join(''));
  }

  /** Waits until all of these are on screen. */
  shows(...wanted: (string | RegExp)[]): Promise<void> {
    return this.#until(`shows ${wanted.join(', ')}`, () => wanted.every((part) => this.#has(part)));
  }

  hides(unwanted: string | RegExp): Promise<void> {
    return this.#until(`hides ${unwanted}`, () => !this.#has(unwanted));
  }

  #has(part: string | RegExp): boolean {
    return typeof part === 'string' ? this.text.includes(part) : part.test(this.text);
  }

  async #until(what: string, holds: () => boolean): Promise<void> {
    for (const deadline = Date.now() + WAIT_MS; !holds(); await sleep(10)) {
      if (Date.now() > deadline) throw new Error(`The screen never ${what}:\n${this.text}\n${this.running.stderr}`);
    }
  }
}

export async function openChat(
  cas: Sandbox,
  args: string[] = [],
  options?: TerminalOptions,
): Promise<HeadlessTerminal> {
  const terminal = new HeadlessTerminal(cas, args, options);
  await terminal.shows('F1 help');
  return terminal;
}
