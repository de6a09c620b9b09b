/** What can go wrong in one attempt, as it happened. `explain.ts` turns these into messages. */
import type { Answer } from './transport.ts';

/** The server answered with an error status. */
export class Rejection extends Error {
  readonly status: number;
  readonly redirected: boolean;
  readonly retryAfterMs: number | undefined;

  constructor(
    { status, headers, redirected }: Answer,
    readonly body: string,
  ) {
    super(detailOfBody(body));
    this.status = status;
    this.redirected = redirected;
    this.retryAfterMs = retryAfterMs(headers);
  }
}

/** No answer came. */
export class NoConnection extends Error {
  readonly code: string;

  constructor(error: unknown) {
    let root = error;
    while (root instanceof Error && root.cause instanceof Error) root = root.cause;
    // Node advises a flag for itself, which whoever reads this may have no way to give.
    super((root instanceof Error ? root.message : String(root)).replace(/; if the root CA .*/, ''));
    this.code = String((root as { code?: unknown } | null)?.code ?? '');
  }
}

/** The server stayed silent for the whole idle limit. */
export class Silence extends Error {
  constructor(readonly ms: number) {
    super('silence');
  }
}

/** The reply began and did not reach its end marker. The message, if any, is the server's. */
export class BrokenReply extends Error {}

/** The server answered with something else than a reply, such as a web page. */
export class NotAReply extends Error {}

/** The sentence in an error, wherever this server puts it. */
export function detailOf(error: unknown): string {
  if (typeof error !== 'object' || error === null) return String(error ?? '');
  const { error: inner, message, detail } = error as Record<string, unknown>;
  const part = inner || message || detail;
  return part ? detailOf(part) : JSON.stringify(error);
}

function detailOfBody(body: string): string {
  try {
    return detailOf(JSON.parse(body));
  } catch {
    return body.trimStart().startsWith('<') ? '' : body;
  }
}

function retryAfterMs(headers: Headers): number | undefined {
  const after = headers.get('retry-after') || 'never';
  const readings = [
    Number(headers.get('retry-after-ms') || 'never'),
    Number(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  const ms = readings.find(Number.isFinite);
  return ms === undefined ? undefined : Math.max(0, ms);
}
