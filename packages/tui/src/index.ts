import { CasError, type Client, locateDaemon, messageOf, showControls, unsentFolder } from '@cas/protocol';
import type { App } from './app.ts';
import { Keyboard } from './keys/keyboard.ts';
import { keepWork } from './leave.ts';
import { type Line, Link } from './link.ts';
import { Shelf } from './shelf.ts';
import { applySnapshot } from './state/events.ts';
import { State } from './state/state.ts';
import { isStale, loadSurroundings, loadTab, reattach, receive } from './sync.ts';
import { Terminal } from './terminal/terminal.ts';
import { frame } from './view/frame.ts';
import { SPINNER_MS } from './view/transcript.ts';

export interface ChatOptions extends Line {
  session?: string | undefined;
  new?: boolean | undefined;
  /** Opens a file in the user's editor, and returns when that has ended. */
  runEditor(file: string): void;
}

/** Events are drawn at most this often. A key is drawn at once, and does not hold back the daemon's answer to it. */
const FRAME_MS = 30;
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

/** Wires the state, the keys, the daemon and the screen together. */
class Chat implements App {
  readonly link: Link;
  readonly terminal: Terminal;
  readonly #keyboard = new Keyboard(this, () => this.paint());
  #timer: NodeJS.Timeout | undefined;
  #dueAt = Number.POSITIVE_INFINITY;
  #timedPaintAt = 0;
  #isLeaving = false;

  constructor(
    readonly state: State,
    readonly shelf: Shelf,
    client: Client,
    private readonly options: ChatOptions,
  ) {
    this.link = new Link(client, options, {
      event: (event) => {
        receive(this, event);
        this.#changed();
      },
      lost: () => {
        state.isConnected = false;
        this.#changed();
      },
      restored: (restored) => reattach(this, restored).finally(() => this.#changed()),
    });
    this.terminal = new Terminal({
      input: (inputs) => void this.#keyboard.press(inputs),
      changed: () => this.paint(),
      hungUp: () => this.quit(EXIT_CODES.SIGHUP),
    });
    for (const [signal, code] of Object.entries(EXIT_CODES)) process.on(signal, () => this.quit(code));
    process.on('uncaughtException', (error) => this.quit(1, `cas: the interface failed: ${messageOf(error)}`));
    this.paint();
  }

  runEditor = (file: string): void => this.options.runEditor(file);

  spawn(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.state.say(messageOf(error), true)).finally(() => this.#changed());
  }

  quit(code = 0, ...notes: string[]): void {
    if (this.#isLeaving) return;
    this.#isLeaving = true;
    const unkept = (error: unknown): string[] => [
      `Your text could not be kept (${messageOf(error)}). Here it is:`,
      this.state.editing?.field.text ?? '',
      this.state.composer.text,
    ];
    void keepWork(this)
      .catch(unkept)
      .then((more) => {
        this.terminal.release();
        // Node's own clean-up can abort on a terminal that has gone, and dying of the signal skips it.
        if (code === EXIT_CODES.SIGHUP) process.removeAllListeners('SIGHUP').kill(process.pid, 'SIGHUP');
        for (const note of [...notes, ...more]) process.stderr.write(`${showControls(note)}\n`);
        process.exit(code);
      });
  }

  #changed(): void {
    this.#paintAt(this.#timedPaintAt + FRAME_MS);
  }

  #paintAt(time: number): void {
    if (time >= this.#dueAt) return;
    clearTimeout(this.#timer);
    this.#dueAt = time;
    this.#timer = setTimeout(() => this.#paintOnTime(), Math.max(0, time - Date.now()));
  }

  #paintOnTime(): void {
    this.paint();
    this.#timedPaintAt = Date.now();
  }

  paint(): void {
    const { state, terminal } = this;
    clearTimeout(this.#timer);
    this.#dueAt = Number.POSITIVE_INFINITY;
    if (this.#isLeaving) return;
    terminal.screen.draw(frame(state, terminal.screen.size));
    if (!state.isConnected) return;
    const tab = state.editing?.tab ?? state.chat.active;
    if (tab && isStale(tab) && !state.flash?.isError) this.spawn(loadTab(this, tab));
    if (state.chat.running?.status === 'running') this.#paintAt(Date.now() + SPINNER_MS);
  }
}

/** Returns once the interface is up. The process ends when the user leaves it. */
export async function runChat(options: ChatOptions): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb') {
    throw new CasError('usage', '`cas chat` needs a terminal. In a script or a pipe, use: cas run "your message"');
  }
  const { session, new: fresh, connection } = options;
  if (session !== undefined && fresh) throw new CasError('usage', 'Choose either --session or --new.');
  const state = new State();
  const shelf = new Shelf(
    state,
    connection.memory ? undefined : unsentFolder(locateDaemon(process.env, connection.db).home),
  );
  shelf.load();

  const client = await options.connect(connection);
  try {
    applySnapshot(state, await client.call('session/attach', { session, new: fresh }));
  } catch (error) {
    client.close();
    throw error;
  }
  const chat = new Chat(state, shelf, client, options);
  chat.spawn(loadSurroundings(chat));
  (await import('./render/libraries.ts')).useLibraries();
  chat.paint();
  // Frames make short-lived garbage, for which V8 would otherwise take 30 MB more. After this, cached bytecode is refused.
  process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1');
}
