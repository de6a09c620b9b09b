import type { Intent } from '@cas/protocol';
import { LIST_ITEM } from '../render/blocks.ts';
import { codeSource, mapRows, markdownSource } from '../render/sources.ts';
import type { Conversation, Entry, LiveTurn } from '../state/state.ts';
import { clip, muted, type Row, spaces, span, tint, wrap } from '../text/row.ts';
import { fixedSource, joinLazily, joinSources, type Source } from '../text/scroller.ts';
import { runningTotals } from '../text/sorted.ts';
import type { Style } from '../text/theme.ts';

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
export const SPINNER_MS = 100;
const INDENT = 2;
const TAIL_ROWS = 3;
const GAP = fixedSource([[]]);

/** `mark` goes before the first row, or with `isBar` before all. */
const ROLES: Record<Entry['role'], { mark: Row; isBar?: boolean; isMarkdown?: boolean; style: Style }> = {
  user: { mark: [span('▌ ', { fg: 'accent' })], isBar: true, style: { bold: true } },
  assistant: { mark: [span('● ', { fg: 'blue' })], isMarkdown: true, style: {} },
  status: { mark: [span('• ', { fg: 'good' })], isMarkdown: true, style: {} },
  output: { mark: [span('│ ', { fg: 'border' })], isBar: true, style: {} },
  error: { mark: [span('✗ ', { fg: 'bad' })], style: { fg: 'bad' } },
};

const DOING: Partial<Record<Intent, string>> = {
  create: 'Writing',
  edit: 'Editing',
  combine: 'Combining',
  run: 'Running',
};

export function spinner(): string {
  return SPINNER.charAt(Math.floor(Date.now() / SPINNER_MS) % SPINNER.length);
}

function entrySource({ role, page }: Entry, columns: number): Source {
  const { mark, isBar, isMarkdown, style } = ROLES[role];
  const source = isMarkdown
    ? markdownSource(page, columns - INDENT, role === 'assistant')
    : codeSource(page, null, columns - INDENT);
  // A list brings its own bullets.
  const isList = role === 'status' && LIST_ITEM.test(page.lines[0]?.text ?? '');
  return mapRows(source, (row, index, at) => [
    ...(isBar || (index + at === 0 && !isList) ? mark : [spaces(INDENT)]),
    ...tint(row, style),
  ]);
}

function turnSources({ status, excerpt, intent, progress, draft }: LiveTurn, columns: number): Source[] {
  if (status === 'queued') return [fixedSource([clip([muted(`▌ queued: ${excerpt}`)], columns)])];
  const doing =
    progress || `${(intent && DOING[intent]) ?? 'Thinking'}${draft?.workspace ? ` ${draft.workspace.title}` : ''}…`;
  const rows =
    status === 'waiting'
      ? wrap([span('Waiting for approval', { fg: 'amber' })], columns, [span('? ', { fg: 'amber' })])
      : wrap([muted(doing)], columns, [span(`${spinner()} `, { fg: 'accent' })]);
  if (!draft?.page.text || draft.kind === 'create') return [fixedSource(rows)];
  if (draft.kind === 'edit') {
    const tail = draft.page.lines.slice(Math.max(0, draft.page.length - TAIL_ROWS), draft.page.length);
    return [fixedSource([...rows, ...tail.map(({ text }) => clip([muted(`  ${text}`)], columns))])];
  }
  const role = draft.kind === 'output' ? 'output' : 'assistant';
  return [entrySource({ role, page: draft.page }, columns), GAP, fixedSource(rows)];
}

/** Where each entry ends in a transcript, with the gap after it. */
function entryEnds(entries: Entry[]): number[] {
  return runningTotals(entries, ({ page }) => page.length + GAP.length);
}

/** How many lines these entries add to a transcript. */
export function transcriptLength(entries: Entry[]): number {
  return entryEnds(entries).at(-1) ?? 0;
}

export function transcriptSource({ entries, turns }: Conversation, columns: number): Source {
  const said = joinLazily(
    entryEnds(entries),
    (at) => entries[at] && joinSources([entrySource(entries[at], columns), GAP]),
  );
  if (turns.length === 0) return { ...said, length: Math.max(0, said.length - GAP.length) };
  return joinSources([said, ...turns.flatMap((turn) => turnSources(turn, columns))]);
}
