import type { Socket } from 'node:net';
import { CasError, ERRORS, MAX_FRAME_BYTES, type MethodName, openConnection } from '@cas/protocol';
import { METHODS } from '@cas/protocol/schema';
import { ResponseError } from 'vscode-jsonrpc';
import type { Events } from '../events.ts';
import { explain } from '../faults.ts';
import type { Logger } from '../log.ts';
import { breathe } from '../pacing.ts';
import { encodeIfLong } from './long-messages.ts';
import { type Handlers, Peer } from './peer.ts';

/** How long a closing daemon waits for a client to read its last messages. */
const FAREWELL_MS = 500;

/** Serves JSON-RPC on each socket that it is given: validates a request, delegates it, and explains what fails. */
export class RpcServer {
  readonly #sockets = new Set<Socket>();
  #inFlight = 0;

  constructor(
    private readonly handlers: Handlers,
    private readonly events: Events,
    private readonly logger: Logger,
    private readonly onAnswered: () => void,
  ) {}

  /** How many requests are being handled. */
  get inFlight(): number {
    return this.#inFlight;
  }

  serve(socket: Socket): void {
    const connection = openConnection(socket, {
      maxBytes: MAX_FRAME_BYTES,
      encodeIfLong,
      beforeEnding: async () => {
        while (peer.busyWith) await peer.busyWith;
        await breathe();
      },
      onClose: () => {
        this.#sockets.delete(socket);
        peer.disconnect();
      },
    });
    const peer = new Peer(this.events, (event) => void connection.sendNotification('event', event));
    connection.onRequest((method, params) => this.#answer(method, params, peer));
    this.#sockets.add(socket);
    connection.listen();
  }

  /** Takes no more requests. The connections end with the process, so clients know that its files are closed. */
  async close(): Promise<void> {
    // Lets the answers that are already due be written.
    await new Promise(setImmediate);
    const flushed = [...this.#sockets].map(
      (socket) => new Promise<void>((resolve) => socket.pause().write('', () => resolve())),
    );
    await Promise.race([Promise.all(flushed), new Promise((resolve) => setTimeout(resolve, FAREWELL_MS))]);
  }

  async #answer(method: string, params: unknown, peer: Peer): Promise<unknown> {
    this.#inFlight++;
    try {
      const name = knownMethod(method);
      while (peer.busyWith) await peer.busyWith;
      const handler = this.handlers[name] as (params: unknown, peer: Peer) => unknown;
      return await handler(validParams(name, params), peer);
    } catch (error) {
      const { kind, message } = explain(error);
      if (!(error instanceof CasError)) this.logger.error({ method, error }, 'request failed');
      throw new ResponseError(ERRORS[kind].rpcCode, message, { kind });
    } finally {
      this.#inFlight--;
      this.onAnswered();
    }
  }
}

function knownMethod(method: string): MethodName {
  if (Object.hasOwn(METHODS, method)) return method as MethodName;
  throw new CasError('unknown-method', `There is no method "${method}". Known: ${Object.keys(METHODS).join(', ')}.`);
}

function validParams(method: MethodName, params: unknown): unknown {
  const parsed = METHODS[method].params.safeParse(params ?? {}, { jitless: true });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.slice(0, 3).map(({ path, message }) => [...path, message].join(': '));
  throw new CasError('usage', `Invalid parameters for ${method}. ${faults.join('; ')}`);
}
