export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

export interface Answer extends Pick<Response, 'status' | 'headers' | 'redirected'> {
  body: AsyncIterable<Uint8Array>;
}

/** Makes one HTTP request. It follows redirects, and drops `authorization` when one leads to another origin. */
export type Transport = (
  url: string,
  request: { method: string; headers: Record<string, string>; body: string | undefined; signal: AbortSignal },
) => Promise<Answer>;

export function overFetch(send: Fetch = fetch): Transport {
  return async (url, request) => {
    const { status, headers, redirected, body } = await send(url, request);
    return { status, headers, redirected, body: chunksOf(body?.getReader()) };
  };
}

/** Safari cannot iterate over a stream. */
async function* chunksOf(reader: ReadableStreamDefaultReader<Uint8Array> | undefined): AsyncGenerator<Uint8Array> {
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) yield next.value;
}
