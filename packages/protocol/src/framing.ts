import type { Socket } from 'node:net';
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
const CLOSED = '$/closed';

// All that a connection needs of the runtime. The library's entry point for Node takes longer to load than the rest.
RAL.install({ console, timer: { setImmediate } } as unknown as RAL);

export function frameTooLarge(): CasError {
  return new CasError('refused', `The request is larger than the limit of ${MAX_FRAME_BYTES / MB} MB.`);
}

/** vscode-jsonrpc's own reader has no size limit, and carries on out of step after a bad frame. */
class FrameReader extends AbstractMessageReader {
  #chunks: Buffer[] = [];
  #buffered = 0;
  #bodyLength: number | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly maxBytes: number,
  ) {
    super();
  }

  listen(deliver: DataCallback): Disposable {
    const onData = (chunk: Buffer): void => {
      this.#chunks.push(chunk);
      this.#buffered += chunk.length;
      try {
        for (let body = this.#nextBody(); body; body = this.#nextBody()) deliver(parseMessage(body));
      } catch (error) {
        this.socket.off('data', onData);
        this.#chunks = [];
        this.fireError(error);
      }
    };
    this.socket.on('data', onData);
    // Sent through the message queue, so that all that arrived before the close is handled first.
    this.socket.once('close', () => deliver({ jsonrpc: '2.0', method: CLOSED } as Message));
    return { dispose: () => this.socket.off('data', onData) };
  }

  #nextBody(): Buffer | undefined {
    this.#bodyLength ??= this.#nextHeader();
    if (this.#bodyLength === undefined || this.#buffered < this.#bodyLength) return undefined;
    const body = this.#take(this.#bodyLength);
    this.#bodyLength = undefined;
    return body;
  }

  #nextHeader(): number | undefined {
    const end = this.#joined().subarray(0, MAX_HEADER_BYTES).indexOf('\r\n\r\n');
    if (end < 0 && this.#buffered < MAX_HEADER_BYTES) return undefined;
    const length = /^content-length: *(\d+) *$/im.exec(this.#take(end + 4).toString('latin1'))?.[1];
    if (length === undefined) throw new Error('A message must start with a Content-Length header.');
    if (Number(length) > this.maxBytes) throw frameTooLarge();
    return Number(length);
  }

  #joined(): Buffer {
    if (this.#chunks.length !== 1) this.#chunks = [Buffer.concat(this.#chunks)];
    return this.#chunks[0] as Buffer;
  }

  #take(length: number): Buffer {
    const all = this.#joined();
    this.#buffered -= length;
    this.#chunks = this.#buffered > 0 ? [all.subarray(length)] : [];
    return all.subarray(0, length);
  }
}

function parseMessage(body: Buffer): Message {
  const message: unknown = JSON.parse(body.toString());
  if (typeof message !== 'object' || message === null || !('method' in message || 'id' in message)) {
    throw new Error('A message must be one JSON-RPC request, response or notification.');
  }
  return message as unknown as Message;
}

/** Writes straight to the socket, so that its queue is the only one and can be bounded. */
class FrameWriter extends AbstractMessageWriter {
  constructor(
    private readonly socket: Socket,
    private readonly maxBacklog: number,
  ) {
    super();
  }

  async write(message: Message): Promise<void> {
    if (this.socket.writableLength > this.maxBacklog) this.socket.destroy();
    if (!this.socket.writable) return;
    const body = JSON.stringify(message);
    this.socket.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  }

  end(): void {
    this.socket.end();
  }
}

export interface ConnectionOptions {
  /** Bounds both an incoming message and what a peer may leave unread. */
  maxBytes: number;
  onClose: () => void;
}

/** The caller adds its handlers and then calls `listen()`. */
export function openConnection(socket: Socket, { maxBytes, onClose }: ConnectionOptions): MessageConnection {
  const reader = new FrameReader(socket, maxBytes);
  const writer = new FrameWriter(socket, maxBytes);
  const connection = createMessageConnection(reader, writer);
  reader.onError((error) => {
    const code = error instanceof CasError ? ERRORS[error.kind].rpcCode : PARSE_ERROR;
    void writer.write({ jsonrpc: '2.0', id: null, error: { code, message: error.message } } as Message);
    socket.destroySoon();
  });
  connection.onNotification(CLOSED, () => {
    connection.dispose();
    socket.destroy();
    onClose();
  });
  // A close follows every error.
  socket.on('error', () => {});
  return connection;
}
