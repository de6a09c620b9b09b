// Every action of `cas chat`, from the key to the paint that proves it, on a small input and on very large ones.
// Arguments choose columns, by any part of their names.
import { join } from 'node:path';
import type { Terminal } from '@xterm/headless';
import { ROOT } from '../tests/support/cas.ts';
import { calls } from '../tests/support/mcp-servers.ts';
import type { Script } from '../tests/support/script.ts';
import { alt, ctrl, KEYS, paste } from '../tests/support/terminal.ts';
import { type ChatScene, type Sizes, setScene } from './support/chat-scene.ts';
import { inSandbox } from './support/daemon.ts';
import { printTable } from './support/measure.ts';
import { cpuMs, megabytes } from './support/process.ts';
import { type Cause, COLUMNS, changes, hides, Pty, ROWS, type Sign, shows, textOf } from './support/pty.ts';
import { chinese, fill, KB, MB, prose, words } from './support/text.ts';

const python = (n: number): string => `def step_${n}(items):\n    return sum(items) * ${n}  # ${words(3)}\n\n`;

const SCENES: Record<string, Sizes> = {
  '7 KB': {},
  '700 KB': { body: () => prose(0.65 * MB) },
  '7 MB': { body: () => prose(6.5 * MB) },
  'One line': { body: () => prose(6.5 * MB, ' ') },
  Chinese: { body: () => chinese(7 * MB) },
  'Chinese, one line': { body: () => chinese(7 * MB).replaceAll('\n', '') },
  Python: { body: () => fill(7 * MB, python), file: 'subject.py' },
  '5,000 versions': { versions: 5000 },
  '200 tabs, 500 tools': { tabs: 200, tools: 500 },
  '10,000 messages': { messages: 10_000 },
};

function pane(from: number, to: number): (screen: Terminal) => string {
  return ({ buffer: { active } }) =>
    Array.from({ length: ROWS / 2 }, (_, y) => active.getLine(y + 1)?.translateToString(true, from, to)).join('\n');
}

const chatMoves = changes(pane(0, COLUMNS * 0.4));
const tabMoves = changes(pane(COLUMNS * 0.4, COLUMNS));
const caretMoves = changes((screen) => / · \d+:\d+ /.exec(textOf(screen))?.[0]);
const screenChanges = changes(textOf);
const EMPTY_DRAFT = 'Ask for anything';

/** Each builds on those before it. One with no name only prepares the next. */
type Step = [name: string, cause: Cause, sign: Sign];

function resize(columns: number): [Cause, Sign] {
  return [(pty) => pty.resize(columns), shows(new RegExp(`^╭─{${columns - 2}}╮$`, 'm'))];
}

/** The daemon gives earlier messages a page at a time. */
async function pageToFirstMessage(pty: Pty): Promise<void> {
  for (; !textOf(pty.screen).includes('/help 0'); await pty.settle()) pty.type(KEYS.pageUp.repeat(100));
}

function stepsOf({ cas, client, workspace, text }: ChatScene): Step[] {
  const tenth = text.slice(20, Math.max(3 * KB, text.length / 10));
  const ask = (message: string, last: Script, ...first: Script[]): Cause => {
    return (pty) => {
      cas.provider.reply(...first);
      cas.provider.respond(() => last);
      pty.type(`${paste(message)}\r`);
    };
  };
  const putElsewhere = (opening: string): Cause => {
    return () => client.call('workspace/put', { workspace, content: text.replace('Opening', opening) });
  };
  return [
    ['Start', '\r', shows('Opening')],
    ['Chat: scroll', KEYS.up, chatMoves],
    ['Chat: page', KEYS.pageUp, chatMoves],
    ['Chat: page to the first message', pageToFirstMessage, shows('/help 0')],
    ['Chat: page down', KEYS.pageDown, chatMoves],
    ['Draft: list completions', '/', shows('Tab complete')],
    ['Draft: next completion', KEYS.down, shows(' 2/')],
    ['Draft: previous completion', KEYS.up, hides(' 2/')],
    ['Draft: complete', KEYS.tab, shows('❯ /ask')],
    ['Draft: type', 'Ж', shows('Ж')],
    ['Draft: paste a tenth', paste(`${tenth}Pasted`), shows('Pasted')],
    ['Draft: type after that', 'Я', shows('PastedЯ')],
    ['Draft: new line', `${ctrl('j')}Ю`, shows('Ю')],
    ['Draft: $EDITOR', ctrl('g'), shows('Outside')],
    ['Draft: send', ask('', { text: 'Answered' }), shows('Answered')],
    ['Draft: recall', ctrl('p'), hides(EMPTY_DRAFT)],
    ['Draft: recall a later one', KEYS.altDown, shows(EMPTY_DRAFT)],
    ['Go to the workspace', KEYS.tab, shows('e edit')],
    ['Tab: cursor', 'j', tabMoves],
    ['Tab: scroll', KEYS.down, tabMoves],
    ['Tab: page', KEYS.pageDown, tabMoves],
    ['Tab: last line', 'G', shows('Needle')],
    ['Tab: first line', 'g', shows('Opening')],
    ['Tab: select', 'v', shows('line 1 of')],
    ['Tab: unselect', KEYS.esc, hides('line 1 of')],
    ['', 'v', shows('line 1 of')],
    ['Tab: extend', KEYS.shiftDown, shows('lines 1–2 of')],
    ['Tab: copy lines', 'y', shows('Copied.')],
    ['', 'g', hides('Copied.')],
    ['Tab: copy all', 'y', shows('Copied.')],
    ['Tab: tick', ' ', shows(/\[✓\] Opening|Space ticks/)],
    ['', 'j', tabMoves],
    ['Tab: a change from elsewhere', putElsewhere('Changed'), shows('Changed')],
    ['Tab: undo', 'u', shows('Undone')],
    ['Tab: redo', 'U', shows('Redone')],
    ['Tab: export', ctrl('e'), shows('Exported')],
    ['Tab: write the file', ctrl('s'), shows('Saved to')],
    ['Tab: resize', ...resize(COLUMNS - 10)],
    ['History: open', 'h', shows('@@')],
    ['History: next diff', KEYS.down, shows(/^.*│ \+- \[.\] Opening/m)],
    ['History: search', 'v2 ', shows(/╭─ v2.*\n.*@@/)],
    ['History: restore', KEYS.enter, shows('Restored')],
    ['Editor: open', 'ge', shows('editing · 1:1')],
    ['Editor: page', KEYS.pageDown, caretMoves],
    ['Editor: row', KEYS.down, caretMoves],
    ['Editor: character', KEYS.right, caretMoves],
    ['Editor: word', alt('f'), caretMoves],
    ['Editor: word back', alt('b'), caretMoves],
    ['Editor: type', 'Ф', shows('Ф')],
    ['Editor: type again', 'Ц', shows('ФЦ')],
    ['Editor: delete', KEYS.backspace, hides('ФЦ')],
    ['Editor: back', KEYS.left, caretMoves],
    ['Editor: delete forwards', KEYS.delete, hides('Ф')],
    ['', 'Ф', shows('Ф')],
    ['Editor: indent', KEYS.tab, caretMoves],
    ['Editor: new line', KEYS.enter, caretMoves],
    ['Editor: join lines', KEYS.backspace, caretMoves],
    ['Editor: delete a word', ctrl('w'), hides('Ф')],
    ['Editor: end of the line', KEYS.end, caretMoves],
    ['Editor: type there', 'Ш', shows('Ш')],
    ['Editor: start of the line', KEYS.home, caretMoves],
    ['Editor: delete the line', ctrl('k'), tabMoves],
    ['Editor: undo that', ctrl('z'), tabMoves],
    ['Editor: paste a tenth', paste(`${tenth}Inserted`), shows('Inserted')],
    ['Editor: undo', ctrl('z'), hides('Inserted')],
    ['Editor: redo', ctrl('y'), shows('Inserted')],
    ['Editor: resize', ...resize(COLUMNS)],
    ['Editor: end of the text', KEYS.textEnd, shows('Needle')],
    ['Editor: start of the text', KEYS.textStart, shows('Opening')],
    ['Find: open', ctrl('f'), shows('Find:')],
    ['Find: the last line', paste('Needle'), caretMoves],
    ['Find: no match', '#', shows('No match')],
    ['', `${ctrl('u')}${paste(tenth.trim().slice(-2))}`, hides('No match')],
    ['Find: previous', KEYS.up, caretMoves],
    ['Find: next', KEYS.enter, caretMoves],
    ['Find: close', KEYS.esc, hides('Find:')],
    ['Editor: select all', alt('a'), shows('Needle')],
    ['Editor: copy all', alt('c'), shows('Copied.')],
    ['Editor: cut all', ctrl('x'), hides('Needle')],
    ['Editor: paste all', ctrl('v'), shows('Needle')],
    ['Editor: save', ctrl('s'), shows('Saved as')],
    ['Editor: type after that', 'Щ', shows('Щ')],
    ['Editor: discard', ctrl('c'), shows('Discarded')],
    ['Editor: recall', 'r', shows('unsaved')],
    ['Editor: move after that', KEYS.up, caretMoves],
    ['Editor: save and leave', KEYS.esc, shows('e edit')],
    ['Next tab, a server', ']', shows('lookup_0')],
    ['Previous tab', '[', hides('lookup_0')],
    ['', ']', shows('lookup_0')],
    ['Dial: open', 'a', shows('Autonomy of')],
    ['Dial: set', KEYS.enter, shows('Autonomy is')],
    ['', KEYS.tab, shows('Enter send')],
    [
      'Approval: open',
      ask('/act look', { text: 'Found' }, calls('lookup_3', { size: 9, owner: tenth.repeat(3) })),
      shows('y allow'),
    ],
    ['Approval: page', KEYS.pageDown, screenChanges],
    ['Approval: choose', 'n', shows('Enter skips')],
    ['Approval: take that back', KEYS.backspace, hides('Enter skips')],
    ['', 'y', shows('Enter allows')],
    ['Approval: answer', KEYS.enter, shows('Found')],
    [
      'A draft streams in',
      ask('write a report', { chunks: [words(40), ' Unfinished'], fault: 'stall' }),
      shows('Unfinished'),
    ],
    ['Cancel the turn', KEYS.esc, shows('unfinished: say')],
    ['Accept the draft', `${KEYS.tab}A`, hides('unfinished: say')],
    ['Close the tab', 'x', shows('Closed.')],
    ['Help: open', KEYS.f1, shows('╭─ Keys')],
    ['Help: page', KEYS.pageDown, screenChanges],
    ['Help: close', KEYS.esc, hides('╭─ Keys')],
    ['Models: open', ctrl('t'), shows('scripted-small')],
    ['Models: pick', `${KEYS.down}${KEYS.enter}`, hides('Models of')],
    ['', (pty) => pty.show('\x1b[2J'), hides('F1 help')],
    ['Redraw', ctrl('l'), shows('F1 help')],
    ['New session', ctrl('n'), shows('Say what you need')],
    ['Sessions: open', ctrl('o'), shows('╭─ Sessions')],
    ['Sessions: search', 'notes', hides('● New session')],
    ['Sessions: pick what was found', KEYS.enter, shows('[m]')],
  ];
}

const wanted = process.argv.slice(2);
const scenes = Object.entries(SCENES).filter(
  ([name]) => wanted.length === 0 || wanted.some((part) => name.includes(part)),
);
const rows = new Map<string, string[]>();
const record = (name: string, cell: string): unknown => rows.set(name, [...(rows.get(name) ?? [name]), cell]);

for (const [column, sizes] of scenes) {
  await inSandbox(async (cas) => {
    const scene = await setScene(cas, sizes);
    const pty = await Pty.open(cas, `"${join(ROOT, 'cas')}" chat -s ${scene.session}`, {
      env: { EDITOR: "sed -i '$aOutside'" },
    });
    for (const [name, cause, sign] of stepsOf(scene)) {
      const spent = cpuMs(pty.pid);
      const ms = await pty.time(cause, sign).catch((cause: unknown) => {
        throw new Error(`${column}: ${name}`, { cause });
      });
      await pty.settle();
      if (name) record(name, `${ms.toFixed(0)} (${(cpuMs(pty.pid) - spent).toFixed(0)})`);
    }
    record('Peak MB', megabytes(pty.pid, 'peak').toFixed(0));
    record('Quit', (await pty.time(ctrl('c'), hides('F1 help'))).toFixed(0));
  });
}
printTable(
  "Key to paint, in ms (and the interface's own CPU time)",
  ['', ...scenes.map(([name]) => name)],
  [...rows.values()],
);
