import { MB } from '@cas/protocol';
import { breathe } from '../pacing.ts';

const LIMIT_MB = 16;

/** Bounds what a server may send for one request, be it one huge message or endless small ones. */
export class Allowance {
  #spent = 0;

  constructor(private readonly onFlood?: (reason: string) => void) {}

  /** Each request to the server earns it a new allowance. */
  renew(): void {
    this.#spent = 0;
  }

  /** Throws past the limit. It also lets the daemon's other work go between the chunks of a flood. */
  async spend(bytes: number): Promise<void> {
    if (this.#spent > 0) await breathe();
    this.#spent += bytes;
    if (this.#spent <= LIMIT_MB * MB) return;
    const reason = `it sent more than the limit of ${LIMIT_MB} MB`;
    this.onFlood?.(reason);
    throw new Error(reason);
  }

  meter(response: Response): Response {
    if (!response.body) return response;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: async (chunk, stream) => {
        await this.spend(chunk.length);
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), response);
  }
}
