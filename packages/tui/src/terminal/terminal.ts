import { themeOf } from '../text/theme.ts';
import { Decoder, type Input } from './decoder.ts';
import { Screen } from './screen.ts';

export type UserInput = Exclude<Input, { kind: 'background' }>;

export interface TerminalListener {
  input(inputs: UserInput[]): void;
  /** Its size or its colours changed. */
  changed(): void;
  hungUp(): void;
}

const ESCAPE_MS = 25;
/** Bracketed paste on and wrapping off, and the reverse. */
const [MODES_ON, MODES_OFF] = ['\x1b[?2004h\x1b[?7l', '\x1b[?2004l\x1b[?7h\x1b[0m'];
const ASK_BACKGROUND = '\x1b]11;?\x1b\\';

/** The user's terminal, from taking it over to giving it back. */
export class Terminal {
  readonly screen: Screen;
  readonly #decoder = new Decoder();
  #escapeTimer: NodeJS.Timeout | undefined;
  #isOurs = false;

  constructor(private readonly listener: TerminalListener) {
    const { stdin, stdout, env } = process;
    this.screen = new Screen(stdout, listener.changed);
    this.screen.theme = themeOf(env);
    stdin.setEncoding('utf8').on('data', (chunk: string) => this.#read(chunk, false));
    stdin.on('end', listener.hungUp).on('error', listener.hungUp);
    stdout.removeAllListeners('error').on('error', listener.hungUp);
    process.on('exit', () => this.release());
    this.#take();
    if (!env.NO_COLOR && !env.CAS_THEME && env.TERM !== 'linux') stdout.write(ASK_BACKGROUND);
  }

  release(): void {
    if (!this.#isOurs) return;
    this.#isOurs = false;
    process.stdout.write(MODES_OFF);
    this.screen.leave();
    process.stdin.setRawMode(false).pause();
  }

  /** Lets another program have the terminal for a while. */
  lend(use: () => void): void {
    this.release();
    try {
      use();
    } finally {
      this.#take();
    }
  }

  ring(): void {
    process.stdout.write('\x07');
  }

  /** OSC 52 reaches the clipboard of the machine that the user sits at, also over ssh. */
  copy(text: string): void {
    process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  #take(): void {
    this.#isOurs = true;
    process.stdin.setRawMode(true).resume();
    this.screen.enter();
    process.stdout.write(MODES_ON);
  }

  #read(chunk: string, isFinal: boolean): void {
    clearTimeout(this.#escapeTimer);
    const inputs = this.#decoder.decode(chunk, isFinal);
    if (this.#decoder.isUnsure && !isFinal) this.#escapeTimer = setTimeout(() => this.#read('', true), ESCAPE_MS);
    for (const input of inputs) if (input.kind === 'background') this.screen.theme = themeOf(process.env, input.shade);
    // A paste comes in hundreds of chunks, of which only the last has anything to show.
    if (inputs.length > 0) this.listener.input(inputs.filter((input) => input.kind !== 'background'));
  }
}
