import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { Transport } from '@cas/kas/model';
import type { ClientEnv } from '@cas/protocol';
import { interceptors, request } from 'undici';
import { breathe } from '../pacing.ts';
import { Router } from './connections.ts';

const BURST_BYTES = 256 * 1024;
const followRedirects = interceptors.redirect({ maxRedirections: 20 });

/** The way to a model. It shares `fetch`'s connections, without the time and memory that web streams cost. */
export function transportFor(env: ClientEnv): Transport {
  return async (url, { headers: own, ...options }) => {
    const { statusCode, headers, body, context } = await request(url, {
      ...options,
      headers: { ...own, 'accept-encoding': 'gzip' },
      dispatcher: new Router(env).compose(followRedirects),
    });
    return {
      status: statusCode,
      headers: new Headers(headers as Record<string, string>),
      redirected: (context as { history: URL[] }).history.length > 1,
      // A fault reaches whoever reads the body.
      body: paced(headers['content-encoding'] === 'gzip' ? pipeline(body, createGunzip(), () => {}) : body),
    };
  };
}

/** Node reads on for as long as there is data, so a server that is far ahead would hold everyone else up. */
async function* paced(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let burst = 0;
  for await (const chunk of body) {
    yield chunk;
    burst += chunk.length;
    if (burst < BURST_BYTES) continue;
    burst = 0;
    await breathe();
  }
}
