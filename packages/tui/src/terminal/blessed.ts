import { EventEmitter } from 'node:events';
import Tput from 'blessed/lib/tput.js';
import Screen from 'blessed/lib/widgets/screen.js';
import { PLAIN } from '../text/theme.ts';

/** All that blessed needs to know of a terminal. Its own terminfo reader fails on current entries. */
const XTERM = {
  name: 'xterm-256color',
  names: ['xterm-256color'],
  bools: {},
  numbers: { max_colors: 256 },
  strings: {
    enter_ca_mode: '\x1b[?1049h',
    exit_ca_mode: '\x1b[?1049l',
    clear_screen: '\x1b[H\x1b[2J',
    cursor_invisible: '\x1b[?25l',
    cursor_normal: '\x1b[?25h',
    change_scroll_region: '',
    cursor_address: '',
    keypad_local: '',
    keypad_xmit: '',
  },
};

/** A blessed screen that reads no keys, leaves the cursor's shape alone, and runs no other program. */
export function openBlessedScreen(output: NodeJS.WriteStream): InstanceType<typeof Screen> {
  Tput.prototype.readTerminfo = () => XTERM;
  // It would make three stand-ins for each of the 500 capabilities that are left out.
  Object.assign(Tput, { bools: [], numbers: [], strings: [] });
  Screen.prototype.alloc = allocateCells;
  // On seeing this, blessed would wait for `tmux -V`.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  const screen = new Screen({
    input: new EventEmitter(),
    output,
    terminal: XTERM.name,
    forceUnicode: true,
    cursor: { shape: null },
  });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  // Its own drawing is replaced. Boxes expect this record, which that would have made.
  return Object.assign(screen, { render: () => {}, _borderStops: {} });
}

/** blessed would keep every cell twice, for its own drawing. */
function allocateCells(this: InstanceType<typeof Screen>): void {
  const blanks: null[] = Array(this.cols).fill(null);
  this.lines = Array.from({ length: this.rows }, () => blanks.map(() => [PLAIN, ' ']));
  this.program.clear();
}
