import type { Socket } from 'node:net';
import { StringDecoder } from 'node:string_decoder';
import {
  AbstractMessageReader,
  AbstractMessageWriter,
  createMessageConnection,
  type DataCallback,
  type Disposable,
  type Message,
  type MessageConnection,
  RAL,
} from 'vscode-jsonrpc';
import { CasError, ERRORS } from './errors.ts';
import { MAX_FRAME_BYTES, MB } from './text.ts';

const MAX_HEADER_BYTES = 1024;
const PARSE_ERROR = -32700;
const [ENDED, CLOSED] = ['$/ended', '$/closed'];

// All that a connection needs of the runtime. The library's entry point for Node takes longer to load than the rest.
RAL.install({ console, timer: { setImmediate } } as unknown as RAL);

export function frameTooLarge(): CasError {
  return new CasError('refused', `The request is larger than the limit of ${MAX_FRAME_BYTES / MB} MB.`);
}

/** vscode-jsonrpc's own reader has no size limit, and carries on out of step after a bad frame. */
class FrameReader extends AbstractMessageReader {
  readonly #decoder = new StringDecoder();
  #header = '';
  /** Decoded as it arrives, which spreads the work on a long one. */
  #body = '';
  /** How many bytes of the body are still to come, once the header is in. */
  #missing: number | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly maxBytes: number,
  ) {
    super();
  }

  listen(deliver: DataCallback): Disposable {
    const onData = (chunk: Buffer): void => {
      try {
        for (let at = 0; at < chunk.length;) {
          at = this.#missing === undefined ? this.#readHeader(chunk, at) : this.#readBody(chunk, at, this.#missing);
          if (this.#missing === 0) deliver(this.#takeMessage());
        }
      } catch (error) {
        this.socket.off('data', onData);
        this.fireError(error);
      }
    };
    this.socket.on('data', onData);
    // Sent through the message queue, so that all that arrived before the close is handled first.
    this.socket.once('end', () => deliver({ jsonrpc: '2.0', method: ENDED } as Message));
    this.socket.once('close', () => deliver({ jsonrpc: '2.0', method: CLOSED } as Message));
    return { dispose: () => this.socket.off('data', onData) };
  }

  #readHeader(chunk: Buffer, at: number): number {
    const earlier = this.#header.length;
    this.#header += chunk.toString('latin1', at, at + MAX_HEADER_BYTES - earlier);
    const end = this.#header.indexOf('\r\n\r\n');
    if (end < 0 && this.#header.length < MAX_HEADER_BYTES) return chunk.length;
    const length = /^content-length: *(\d+) *$/im.exec(this.#header.slice(0, end + 4))?.[1];
    if (length === undefined) throw new Error('A message must start with a Content-Length header.');
    if (Number(length) > this.maxBytes) throw frameTooLarge();
    this.#header = '';
    this.#missing = Number(length);
    return at + end + 4 - earlier;
  }

  #readBody(chunk: Buffer, at: number, missing: number): number {
    const part = chunk.subarray(at, at + missing);
    this.#body += this.#decoder.write(part);
    this.#missing = missing - part.length;
    return at + part.length;
  }

  #takeMessage(): Message {
    const body = this.#body + this.#decoder.end();
    this.#body = '';
    this.#missing = undefined;
    return parseMessage(body);
  }
}

function parseMessage(body: string): Message {
  const message: unknown = JSON.parse(body);
  if (typeof message !== 'object' || message === null || !('method' in message || 'id' in message)) {
    throw new Error('A message must be one JSON-RPC request, response or notification.');
  }
  return message as unknown as Message;
}

/** Writes straight to the socket, so that its queue is the only one and can be bounded. */
class FrameWriter extends AbstractMessageWriter {
  /** A long message that is being encoded, and that later ones wait for. */
  #encoding: Promise<Buffer[]> | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly options: ConnectionOptions,
  ) {
    super();
  }

  async write(message: Message): Promise<void> {
    while (this.#encoding) await this.#encoding;
    if (this.socket.writableLength > this.options.maxBytes) this.socket.destroy();
    if (!this.socket.writable) return;
    this.#encoding = this.options.encodeIfLong?.(message);
    if (this.#encoding) {
      const parts = await this.#encoding;
      this.#encoding = undefined;
      this.socket.cork();
      this.socket.write(headerFor(parts.reduce((bytes, part) => bytes + part.length, 0)));
      for (const part of parts) this.socket.write(part);
      this.socket.uncork();
    } else {
      const body = JSON.stringify(message);
      this.socket.write(headerFor(Buffer.byteLength(body)) + body);
    }
  }

  async end(): Promise<void> {
    while (this.#encoding) await this.#encoding;
    this.socket.end();
  }
}

function headerFor(bytes: number): string {
  return `Content-Length: ${bytes}\r\n\r\n`;
}

export interface ConnectionOptions {
  /** Bounds both an incoming message and what a peer may leave unread. */
  maxBytes: number;
  onClose: () => void;
  /** When the other side has stopped sending, this side stops too, once this has settled. */
  beforeEnding?: () => Promise<void>;
  /** Makes the JSON of a message that would take too long in one go. */
  encodeIfLong?: (message: Message) => Promise<Buffer[]> | undefined;
}

/** The caller adds its handlers and then calls `listen()`. */
export function openConnection(socket: Socket, options: ConnectionOptions): MessageConnection {
  const reader = new FrameReader(socket, options.maxBytes);
  const writer = new FrameWriter(socket, options);
  const connection = createMessageConnection(reader, writer);
  reader.onError((error) => {
    const code = error instanceof CasError ? ERRORS[error.kind].rpcCode : PARSE_ERROR;
    void writer.write({ jsonrpc: '2.0', id: null, error: { code, message: error.message } } as Message);
    socket.destroySoon();
  });
  connection.onNotification(ENDED, async () => {
    await options.beforeEnding?.();
    await writer.end();
  });
  connection.onNotification(CLOSED, () => {
    connection.dispose();
    socket.destroy();
    options.onClose();
  });
  // A close follows every error.
  socket.on('error', () => {});
  return connection;
}
