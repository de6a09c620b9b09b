import { readFileSync, statSync } from 'node:fs';
import type { LookupFunction } from 'node:net';
import { createSecureContext, type SecureContext } from 'node:tls';
import type { Fetch } from '@cas/kas/model';
import { type ClientEnv, messageOf } from '@cas/protocol';
import { Agent, Dispatcher, EnvHttpProxyAgent, fetch, install, Pool, type RequestInit as UndiciInit } from 'undici';
import { isLoopback } from './urls.ts';

// The SDKs use the global `Headers` and `Response`, for which Node would load its own, second copy of undici.
install();

const KEEP_ALIVE_MS = 5 * 60_000;
const MOST_POOLS = 16;

/** All that decides whether two requests may share a connection. */
interface Route {
  proxy: string;
  noProxy: string;
  authorities: { path: string; changed: number } | undefined;
}

/** Least recently used first. */
const pools = new Map<string, Dispatcher>();

/** Chooses the route for each request anew, since a redirect may lead to or from this machine. */
export class Router extends Dispatcher {
  constructor(private readonly env: ClientEnv) {
    super();
  }

  override dispatch(options: Dispatcher.DispatchOptions, handler: Dispatcher.DispatchHandler): boolean {
    const pool = poolFor(routeTo(new URL(String(options.origin)), this.env));
    return pool.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
  }
}

/**
 * A `fetch` that uses one client's proxies and certificates, over connections that all clients with the same
 * settings share. Only connecting has a time limit, so callers bring a signal.
 */
export function fetchFor(env: ClientEnv): Fetch {
  const dispatcher = new Router(env);
  // undici declares the standard's types over again.
  return (url, init) => fetch(url, { ...(init as UndiciInit), dispatcher }) as unknown as Promise<Response>;
}

export async function closeConnections(): Promise<void> {
  const open = [...pools.values()];
  pools.clear();
  await Promise.allSettled(open.map((pool) => pool.destroy()));
}

export function routeTo(url: URL, env: ClientEnv): Route {
  const setting = (name: string): string => (env[name] || env[name.toUpperCase()] || '').trim();
  const secure = url.protocol === 'https:';
  const given = (secure && setting('https_proxy')) || setting('all_proxy') || setting('http_proxy');
  const proxy =
    !given || isLoopback(url) ? '' : given.replace(/^(?!\w+:\/\/)/, 'http://').replace(/^socks5h/, 'socks5');
  const path = secure || proxy.startsWith('https:') ? env.NODE_EXTRA_CA_CERTS : undefined;
  // Node, too, goes on without a file that is not there.
  const file = path ? statSync(path, { throwIfNoEntry: false }) : undefined;
  return {
    proxy,
    noProxy: proxy && setting('no_proxy'),
    authorities: path && file ? { path, changed: file.mtimeMs } : undefined,
  };
}

function poolFor(route: Route): Dispatcher {
  const key = JSON.stringify(route);
  const pool = pools.get(key) ?? openPool(route);
  pools.delete(key);
  pools.set(key, pool);
  for (const [oldKey, old] of pools) {
    if (pools.size <= MOST_POOLS) break;
    pools.delete(oldKey);
    old.close(() => {});
  }
  return pool;
}

/** `lookup` decides where direct connections go. */
export function openPool({ proxy, noProxy, authorities }: Route, lookup?: LookupFunction): Dispatcher {
  // Over HTTP/2 all turns would share one connection, and so its limit on streams and its faults.
  const tls = { allowH2: false, ...(authorities && { secureContext: trusting(authorities.path) }) };
  const options = { allowH2: false, keepAliveTimeout: KEEP_ALIVE_MS, connect: { ...tls, lookup } };
  if (!proxy) return new Agent(options);
  if (!URL.canParse(proxy)) throw new Error('the proxy variable holds no valid address');
  // Many proxies allow tunnels only to port 443, so plain HTTP is forwarded instead.
  const proxying = { httpProxy: proxy, httpsProxy: proxy, noProxy, proxyTunnel: false, requestTls: tls, proxyTls: tls };
  return new EnvHttpProxyAgent({ ...options, ...proxying, clientFactory: tunnelOpener });
}

/** Says that it was the proxy that failed, and not the server behind it. */
function tunnelOpener(proxy: URL, options: object): Dispatcher {
  const pool = new Pool(proxy, options);
  const connect = pool.connect.bind(pool);
  return Object.assign(pool, {
    connect: (tunnel: Dispatcher.ConnectOptions) =>
      connect(tunnel).catch((error) => Promise.reject(new Error(`the proxy failed: ${messageOf(error)}`))),
  });
}

/** Node's authorities and one file more. Listing them all under `ca` would parse Node's twice. */
function trusting(path: string): SecureContext {
  const secure = createSecureContext();
  secure.context.addCACert(readFileSync(path));
  return secure;
}
