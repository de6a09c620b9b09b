import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Terminal } from '@xterm/headless';
import type { Running, RunOptions, Sandbox } from '../../tests/support/cas.ts';
import { linesOf, newEmulator } from '../../tests/support/terminal.ts';
import { cpuMs } from './process.ts';

/** Is given the screen before an action, and then says of each later screen whether the action has happened. */
export type Sign = (before: Terminal) => (now: Terminal) => boolean;
/** Keys to send, or anything else that the program should react to. */
export type Cause = string | ((pty: Pty) => unknown);

export const [COLUMNS, ROWS] = [160, 48];
const WAIT_MS = 60_000;
const QUIET_MS = 12;

export const textOf = (screen: Terminal): string => linesOf(screen).join('\n');

export function changes(read: (screen: Terminal) => unknown): Sign {
  return (before) => {
    const old = read(before);
    return (now) => read(now) !== old;
  };
}

function becomes(part: string | RegExp, isShown: boolean): Sign {
  const holds = (screen: Terminal): boolean =>
    (typeof part === 'string' ? textOf(screen).includes(part) : part.test(textOf(screen))) === isShown;
  return (before) => {
    if (holds(before)) throw new Error(`${part} would prove nothing on this screen:\n${textOf(before)}`);
    return holds;
  };
}

export const shows = (part: string | RegExp): Sign => becomes(part, true);
export const hides = (part: string | RegExp): Sign => becomes(part, false);

/** A command on a real pseudo-terminal, which `script` provides. An emulator keeps its screen and answers its queries. */
export class Pty {
  readonly screen = newEmulator(COLUMNS, ROWS);
  pid = 0;
  readonly #running: Running;
  #onPaint: ((arrivedAt: number) => void) | undefined;

  private constructor(cas: Sandbox, command: string, { env, ...options }: RunOptions) {
    const line = `stty cols ${COLUMNS} rows ${ROWS}; echo ready $$.; read go; exec ${command}`;
    const terminal = { input: null, env: { TERM: 'xterm-256color', ...env } };
    this.#running = cas.spawn('script', ['-qfec', line, '/dev/null'], { ...options, ...terminal });
    this.screen.onData((answer) => this.type(answer));
    this.#running.child.stdout?.on('data', (text: string) => this.show(text));
  }

  /** The command starts at the first Enter, so that its time leaves out that of `script`. */
  static async open(cas: Sandbox, command: string, options: RunOptions = {}): Promise<Pty> {
    const pty = new Pty(cas, command, options);
    const ready = /ready (\d+)\./;
    await pty.time('', shows(ready));
    pty.pid = Number(ready.exec(textOf(pty.screen))?.[1]);
    return pty;
  }

  type(keys: string): void {
    this.#running.child.stdin?.write(keys);
  }

  show(output: string): void {
    // The clock stops on arrival, so that the emulator's own time is left out.
    const arrivedAt = performance.now();
    this.screen.write(output, () => this.screen.modes.synchronizedOutputMode || this.#onPaint?.(arrivedAt));
  }

  /** The emulator keeps its own width, which is the most that makes sense here. */
  resize(columns: number): void {
    execFileSync('stty', ['-F', `/proc/${this.pid}/fd/0`, 'cols', `${columns}`]);
  }

  /** The time from a cause to the paint that bears its sign. */
  async time(cause: Cause, sign: Sign): Promise<number> {
    const hasHappened = sign(this.screen);
    const painted = new Promise<number>((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`The sign never came:\n${textOf(this.screen)}`)),
        WAIT_MS,
      ).unref();
      this.#onPaint = (arrivedAt) => {
        if (!hasHappened(this.screen)) return;
        this.#onPaint = undefined;
        clearTimeout(timer);
        resolve(arrivedAt);
      };
    });
    const start = performance.now();
    const [end] = await Promise.all([painted, typeof cause === 'string' ? this.type(cause) : cause(this)]);
    return end - start;
  }

  /** Waits until the command has stopped computing. */
  async settle(): Promise<void> {
    for (let spent = -1; spent !== cpuMs(this.pid) || !this.#isAsleep(); await sleep(QUIET_MS)) spent = cpuMs(this.pid);
  }

  /** On a busy machine, one that has used no CPU for a while may only be waiting for some. */
  #isAsleep(): boolean {
    return /^State:\s*S/m.test(readFileSync(`/proc/${this.pid}/status`, 'utf8'));
  }

  async end(): Promise<void> {
    process.kill(this.pid);
    await this.#running.done;
  }
}
