import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CasEvent,
  type Client,
  type ConnectOptions,
  locateDaemon,
  type MethodName,
  type Params,
  type Result,
} from '@cas/protocol';

export interface Line {
  connection: ConnectOptions;
  /** The command has loaded this already, and a second copy would slow the first paint. */
  connect(options: ConnectOptions): Promise<Client>;
}

export interface LinkListener {
  event(event: CasEvent): void;
  lost(): void;
  /** Calls wait until this has attached again. */
  restored(client: Client): Promise<void>;
}

const RETRY_MS = 250;
const AFTER_FAILURE_MS = 3000;

/** A connection to the daemon that outlasts the daemon. */
export class Link {
  #client: Client | undefined;
  #connecting: Promise<Client> | undefined;

  constructor(
    client: Client,
    private readonly line: Line,
    private readonly listener: LinkListener,
  ) {
    this.#adopt(client);
  }

  /** Starts the daemon if it has been stopped. */
  async call<M extends MethodName>(method: M, params: Params<M>): Promise<Result<M>> {
    const client = this.#connecting ?? this.#client ?? this.#reconnect();
    return (await client).call(method, params);
  }

  /** For what is only nice to have: it starts no daemon, and a failure gives nothing. */
  async peek<M extends MethodName>(method: M, params: Params<M>): Promise<Result<M> | undefined> {
    return this.#client?.call(method, params).catch(() => undefined);
  }

  #adopt(client: Client): void {
    this.#client = client;
    client.onEvent(this.listener.event);
    void client.closed.then(() => {
      this.#client = undefined;
      this.listener.lost();
      return this.#awaitDaemon();
    });
  }

  /** A daemon that was stopped takes its marker with it, and is left alone. One that crashed is started again. */
  async #awaitDaemon(): Promise<void> {
    const { running } = locateDaemon(process.env, this.line.connection.db);
    while (!this.#client) {
      await sleep(RETRY_MS);
      const isExpected = this.line.connection.memory || existsSync(running);
      if (!this.#client && isExpected) await this.#reconnect().catch(() => sleep(AFTER_FAILURE_MS));
    }
  }

  #reconnect(): Promise<Client> {
    this.#connecting ??= this.line
      .connect({ ...this.line.connection, keepDaemon: true })
      .then(async (client) => {
        this.#adopt(client);
        await this.listener.restored(client);
        return client;
      })
      .finally(() => {
        this.#connecting = undefined;
      });
    return this.#connecting;
  }
}
