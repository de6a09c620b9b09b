import type { Fetch } from '@cas/kas/model';
import { CasError } from '@cas/protocol';
import { fetchFor } from '../net/connections.ts';
import type { Allowance } from './allowance.ts';
import type { Remote } from './entry.ts';
import type { Authorizer } from './oauth.ts';
import { extractWWWAuthenticateParams } from './sdk.ts';
import type { Target } from './target.ts';

/**
 * The `fetch` of both HTTP transports. It adds the headers and the token, and renews a token that has run out.
 * It follows no redirect: the SDK does, within the server's origin, so no secret reaches another host.
 */
export function serverFetch(
  { env, label }: Target,
  remote: Remote,
  { authorizer, allowance, anonymous }: { authorizer: Authorizer; allowance: Allowance; anonymous: boolean },
): Fetch {
  const send = fetchFor(env);
  const hasOwnKey = new Headers(remote.headers).has('authorization');

  async function attempt(url: string | URL, init: RequestInit | undefined, renewed: boolean): Promise<Response> {
    const token = hasOwnKey || anonymous ? undefined : authorizer.token;
    const headers = new Headers({ ...remote.headers, ...(token && { authorization: `Bearer ${token}` }) });
    for (const [name, value] of new Headers(init?.headers)) headers.set(name, value);
    const response = await send(url, { ...init, headers, redirect: 'manual' });

    const { error, scope, resourceMetadataUrl } = extractWWWAuthenticateParams(response);
    const wantsMoreScope = response.status === 403 && error === 'insufficient_scope';
    if (response.status !== 401 && !wantsMoreScope) return allowance.meter(response);
    await response.body?.cancel();
    if (hasOwnKey) {
      const advice = 'Check its Authorization header, and any variable in it.';
      throw new CasError('failed', `"${label}" turned its key down (HTTP ${response.status}). ${advice}`);
    }
    const challenge = { scope, resourceMetadataUrl: resourceMetadataUrl?.href };
    if (!anonymous && !renewed && (await authorizer.renew(token, challenge, wantsMoreScope))) {
      return attempt(url, init, true);
    }
    throw authorizer.askForUser(challenge);
  }
  return (url, init) => attempt(url, init, false);
}
