import { showControls, type Workspace } from '@cas/protocol';
import type { Printer } from '@cas/tui/print';
import type { JsonOption } from './command.ts';

export function printLine(text: string): void {
  process.stdout.write(`${showControls(text)}\n`);
}

export function printJson(value: unknown): void {
  // JSON lets these controls through, and a terminal would obey them.
  const json = JSON.stringify(value).replace(/[\x7f-\x9f]/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`);
  process.stdout.write(`${json}\n`);
}

let progressShown = false;

/** One line on a terminal's stderr, which the next replaces. An empty text clears it. */
export function showProgress(text: string): void {
  if ((!text && !progressShown) || !process.stderr.isTTY) return;
  // Wrapping is off while it is drawn, so that it stays on the one row that gets cleared.
  process.stderr.write(`\r\x1b[K\x1b[?7l${showControls(text).replaceAll('\n', ' ')}\x1b[?7h`);
  progressShown = text !== '';
}

/** Status goes to stderr, so that stdout carries the artifact alone. */
export function status(text: string): void {
  showProgress('');
  process.stderr.write(`${showControls(text)}\n`);
}

export function warn(text: string): void {
  status(`cas: ${text}`);
}

/** Prints a result as JSON, or else says in a line of status what was done. */
export function confirm(options: JsonOption, result: unknown, text: string): void {
  if (options.json) printJson(result);
  else status(text);
}

/** Prints a result as JSON, or else as this text. */
export function printResult(options: JsonOption, result: unknown, text: string): void {
  if (options.json) printJson(result);
  else printLine(text);
}

/** Prints items as JSON or in aligned columns. Free text belongs in the last column, which is not padded. */
export function printTable<Item>(
  options: JsonOption,
  items: Item[],
  whenEmpty: string,
  toRow: (item: Item) => (string | number)[],
): void {
  if (options.json || items.length === 0) {
    confirm(options, items, whenEmpty);
    return;
  }
  const rows = items.map(toRow);
  const widths = (rows[0] ?? [])
    .slice(0, -1)
    .map((_, column) => rows.reduce((widest, row) => Math.max(widest, `${row[column]}`.length), 0));
  const toLine = (row: (string | number)[]): string =>
    row.reduce<string>((line, cell, column) => line + `${cell}`.padEnd((widths[column] ?? -2) + 2), '').trimEnd();
  printLine(rows.map(toLine).join('\n'));
}

/** In the user's time zone, to the minute. */
export function localTime(iso: string): string {
  const time = new Date(iso);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

export type ContentKind = Pick<Workspace, 'type' | 'language'>;

/** A pipe gets content byte for byte. A terminal gets it rendered, with its control characters made harmless. */
export async function contentPrinters(): Promise<(kind: ContentKind) => Printer> {
  if (!process.stdout.isTTY) return () => ({ write: (text) => void process.stdout.write(text), end: () => {} });
  const { createPrinter } = await import('@cas/tui/print');
  return (kind) => createPrinter(process.stdout, kind);
}

export async function printContent(content: string, kind: ContentKind): Promise<void> {
  const printer = (await contentPrinters())(kind);
  printer.write(content);
  printer.end();
}
