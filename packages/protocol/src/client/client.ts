import type { Socket } from 'node:net';
import { type MessageConnection, ResponseError } from 'vscode-jsonrpc';
import { CasError, type Failure } from '../errors.ts';
import { frameTooLarge, openConnection } from '../framing.ts';
import type { CasEvent } from '../schema/events.ts';
import type { MethodName, Params, Result } from '../schema/index.ts';
import { MAX_FRAME_BYTES } from '../text.ts';

/** One connection to the daemon. Get one from `connect`. */
export class Client {
  /** Resolves when either side has closed the connection. */
  readonly closed: Promise<void>;
  readonly #socket: Socket;
  readonly #connection: MessageConnection;
  readonly #listeners = new Set<(event: CasEvent) => void>();

  constructor(socket: Socket) {
    let onClose = (): void => {};
    this.closed = new Promise((resolve) => {
      onClose = resolve;
    });
    this.#socket = socket;
    this.#connection = openConnection(socket, { maxBytes: Number.POSITIVE_INFINITY, onClose });
    this.#connection.onNotification('event', (event: CasEvent) => {
      for (const listener of this.#listeners) listener(event);
    });
    this.#connection.listen();
  }

  /** Rejects with a `CasError`. */
  async call<M extends MethodName>(method: M, params: Params<M>): Promise<Result<M>> {
    // The daemon would hang up on it, which says less than this does.
    if (Buffer.byteLength(JSON.stringify(params)) > MAX_FRAME_BYTES - 256) throw frameTooLarge();
    try {
      return await this.#connection.sendRequest(method, params);
    } catch (error) {
      const failure = error instanceof ResponseError ? (error.data as Pick<Failure, 'kind'> | undefined) : undefined;
      if (failure) throw new CasError(failure.kind, (error as Error).message);
      throw new CasError('disconnected', 'The daemon went away. `cas attach` and `cas log` show what was saved.', {
        cause: error,
      });
    }
  }

  /** Returns a function that removes the listener. */
  onEvent(listener: (event: CasEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Only detaches: turns go on in the daemon. */
  close(): void {
    this.#socket.destroy();
  }
}
