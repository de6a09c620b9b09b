import {
  type CasEvent,
  type ClientEnv,
  isFinished,
  type MethodName,
  type ParsedParams,
  type Result,
} from '@cas/protocol';
import type { Caller } from '../caller.ts';
import type { Events } from '../events.ts';
import type { ReadyJson } from '../json.ts';
import type { Database } from '../store/database.ts';

export type Handlers = {
  [M in MethodName]: (params: ParsedParams<M>, peer: Peer) => Result<M> | Promise<Result<M>> | ReadyJson<Result<M>>;
};

/** The handlers of the methods whose names fit a pattern, such as `session/${string}`. */
export type HandlersOf<Pattern extends string> = Pick<Handlers, Extract<MethodName, Pattern>>;

/** For a handler that may meet long texts. It is one transaction, and may be run several times. */
export function unhurried<Params, T>(
  db: Database,
  handle: (params: Params, peer: Peer) => T,
): (params: Params, peer: Peer) => Promise<T> {
  return (params, peer) => peer.inOrder(db.unhurried(() => handle(params, peer)));
}

/** The daemon's side of one connected client. */
export class Peer implements Caller {
  cwd = '/';
  env: ClientEnv = {};
  /** What its next request has to wait for. */
  busyWith: Promise<void> | undefined;
  readonly #gone = new AbortController();
  #leaveSession: (() => void) | undefined;
  readonly #followed = new Map<string, () => void>();
  #lastSent = 0;

  constructor(
    private readonly events: Events,
    private readonly notify: (event: CasEvent) => void,
  ) {}

  /** Aborts when the client has disconnected. */
  get gone(): AbortSignal {
    return this.#gone.signal;
  }

  /** Keeps its later requests waiting until this one is done, so that they see what it did. */
  inOrder<T>(work: Promise<T>): Promise<T> {
    const clear = (): void => {
      this.busyWith = undefined;
    };
    this.busyWith = work.then(clear, clear);
    return work;
  }

  watchSession(session: string): void {
    this.#leaveSession?.();
    this.#leaveSession = this.events.subscribe(session, (event) => this.#send(event));
  }

  /** Until the turn ends. */
  followTurn(session: string, turn: string): void {
    if (this.#followed.has(turn)) return;
    const leave = this.events.subscribe(session, (event) => {
      if (event.turn !== turn) return;
      this.#send(event);
      if (event.type !== 'turn' || !isFinished(event.state.status)) return;
      leave();
      this.#followed.delete(turn);
    });
    this.#followed.set(turn, leave);
  }

  disconnect(): void {
    this.#leaveSession?.();
    for (const leave of this.#followed.values()) leave();
    this.#gone.abort();
  }

  /** A client that watches a session and follows one of its turns gets each event once. */
  #send(event: CasEvent): void {
    if (event.seq === this.#lastSent) return;
    this.#lastSent = event.seq;
    this.notify(event);
  }
}
