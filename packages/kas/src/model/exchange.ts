import type { Endpoint } from './endpoint.ts';
import { BrokenReply, NoConnection, Rejection, Silence } from './setbacks.ts';
import { type Answer, overFetch } from './transport.ts';

const DEFAULT_IDLE_MS = 300_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const LONGEST_ERROR_BODY = 64_000;
const LONGEST_LOOKUP = 32_000_000;

/** The SDKs add headers from the process's environment, whatever the host. Only these of theirs are sent. */
const SDK_HEADERS = /^(?:accept|content-type|user-agent|anthropic-(?:version|dangerous-direct-browser-access))$/;

/**
 * One HTTP request and its answer. An SDK makes the request through `fetch` or `open`, which add the key, apply the
 * idle limit and note what went wrong, so that every format fails in the same ways.
 */
export class Exchange {
  readonly #controller = new AbortController();
  #idleMs: number;
  #heardAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #answer: Answer | undefined;
  #setback: Error | undefined;
  #windingDown = false;

  private constructor(readonly endpoint: Endpoint) {
    this.#idleMs = endpoint.idleTimeoutMs ?? DEFAULT_IDLE_MS;
  }

  /** Rejects with the signal's reason or the setback itself, not with an SDK's wrapping of it. */
  static async run<T>(
    endpoint: Endpoint,
    signal: AbortSignal | undefined,
    work: (exchange: Exchange) => Promise<T>,
  ): Promise<T> {
    signal?.throwIfAborted();
    const exchange = new Exchange(endpoint);
    const abort = (): void => exchange.#controller.abort();
    signal?.addEventListener('abort', abort);
    try {
      const result = await work(exchange);
      signal?.throwIfAborted();
      return result;
    } catch (error) {
      abort();
      signal?.throwIfAborted();
      throw exchange.#setback ?? error;
    } finally {
      clearTimeout(exchange.#timer);
      signal?.removeEventListener('abort', abort);
    }
  }

  /** For an SDK that reads the answer itself. */
  readonly fetch = async (url: string | URL | Request, init?: RequestInit): Promise<Response> => {
    const { headers } = await this.open(url, init);
    return new Response(await this.#body(LONGEST_LOOKUP), { headers });
  };

  /** For an SDK that only sends. It gets the answer without its body, which is left for `text`. */
  readonly open = async (url: string | URL | Request, init: RequestInit = {}): Promise<Response> => {
    const { apiKey, headers: extra, fetch, transport = overFetch(fetch) } = this.endpoint;
    const headers = {
      ...Object.fromEntries([...new Headers(init.headers)].filter(([name]) => SDK_HEADERS.test(name))),
      // The one header that is dropped when a redirect leads to another origin.
      ...(apiKey && { authorization: `Bearer ${apiKey}` }),
      ...extra,
    };
    this.#restartTimer();
    try {
      const { method = 'GET', body } = init as { method?: string; body?: string };
      this.#answer = await transport(String(url), { method, body, headers, signal: this.#controller.signal });
    } catch (error) {
      this.#setback ??= new NoConnection(error);
      throw this.#setback;
    }
    if (this.#answer.status < 300) return new Response(null, { headers: this.#answer.headers });
    this.windDown();
    this.#setback = new Rejection(this.#answer, await this.#body(LONGEST_ERROR_BODY));
    throw this.#setback;
  };

  /** The answer's body, as it arrives. */
  async *text(): AsyncGenerator<string> {
    const decoder = new TextDecoder();
    try {
      for await (const bytes of this.#answer?.body ?? []) {
        yield decoder.decode(bytes, { stream: true });
        if (!this.#windingDown) this.#heardAt = performance.now();
      }
    } catch {
      if (!this.#windingDown) throw new BrokenReply();
    }
  }

  /**
   * What matters has arrived. The rest may bring token counts, and reading it frees the connection for the next
   * request, but it gets only a moment and cannot fail.
   */
  windDown(): void {
    if (this.#windingDown) return;
    this.#windingDown = true;
    this.#idleMs = 1000;
    this.#restartTimer();
  }

  async #body(longest: number): Promise<string> {
    let body = '';
    for await (const text of this.text()) {
      body += text;
      if (body.length > longest) break;
    }
    return body;
  }

  #restartTimer(): void {
    clearTimeout(this.#timer);
    this.#heardAt = performance.now();
    if (this.#idleMs > 0) this.#watch();
  }

  /** A new timer for each piece of a reply would cost a tenth of the time that it takes to read. */
  #watch(): void {
    const left = this.#heardAt + this.#idleMs - performance.now();
    if (left > 0) {
      this.#timer = setTimeout(() => this.#watch(), Math.min(left, LONGEST_TIMER_MS));
      return;
    }
    if (!this.#windingDown) this.#setback = new Silence(this.#idleMs);
    this.#controller.abort();
  }
}
