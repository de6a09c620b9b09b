import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { Transport } from '@cas/kas/model';
import type { ClientEnv } from '@cas/protocol';
import { interceptors, request } from 'undici';
import { Router } from './connections.ts';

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
      body: headers['content-encoding'] === 'gzip' ? pipeline(body, createGunzip(), () => {}) : body,
    };
  };
}
