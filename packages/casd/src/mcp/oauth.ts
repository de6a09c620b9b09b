import { anySignal } from '@cas/kas/loop';
import type { Fetch } from '@cas/kas/model';
import { CasError } from '@cas/protocol';
import { fetchFor } from '../net/connections.ts';
import { Allowance } from './allowance.ts';
import type { Challenge, Credentials, Login } from './credentials.ts';
import type { Remote } from './entry.ts';
import { causeOf, LoginNeeded } from './faults.ts';
import { checkLoginAddress } from './login-address.ts';
import { listenForRedirect } from './redirect.ts';
import { auth, createPrivateKeyJwtAuth, type OAuthClientProvider } from './sdk.ts';
import type { Target } from './target.ts';

const REQUEST_MS = 30_000;
const LOGIN_MINUTES = 5;

/** Gets, keeps and renews the tokens of one server. */
export class Authorizer {
  constructor(
    private readonly target: Target,
    private readonly remote: Remote,
    private readonly credentials: Credentials,
  ) {}

  get token(): string | undefined {
    const token = this.#login.tokens?.access_token;
    this.target.secrets.add(token);
    return token;
  }

  get #login(): Login {
    return this.credentials.get(this.remote.url);
  }

  get #needsNoUser(): boolean {
    return this.remote.oauth.grant === 'client_credentials';
  }

  /** Replaces a token that was turned down, if that can be done without the user. */
  async renew(refused: string | undefined, challenge: Challenge, wantsMoreScope: boolean): Promise<boolean> {
    if (this.token !== refused) return true;
    if (!this.#needsNoUser && (wantsMoreScope || !this.#login.tokens?.refresh_token)) return false;
    const { renewals } = this.credentials;
    const { url } = this.remote;
    const renewal = renewals.get(url) ?? this.#refresh(challenge).finally(() => renewals.delete(url));
    renewals.set(url, renewal);
    return renewal;
  }

  /** Notes what the server wants, and gives the error that asks for the user. */
  askForUser(challenge: Challenge): LoginNeeded {
    const scope = [...new Set(`${this.#login.tokens?.scope ?? ''} ${challenge.scope ?? ''}`.match(/\S+/g))].join(' ');
    this.credentials.update(this.remote.url, { challenge: { ...challenge, scope: challenge.scope && scope } });
    return new LoginNeeded(this.target.label);
  }

  /** Sends the user to the authorization server. An earlier login stands until this one has succeeded. */
  async logIn(visit: (url: string) => void, signal: AbortSignal): Promise<void> {
    const { challenge = {} } = this.#login;
    const redirect = await listenForRedirect(this.remote.oauth.callbackPort);
    const patience = AbortSignal.timeout(LOGIN_MINUTES * 60_000);
    let page: URL | undefined;
    // A client that registered itself did so for another port.
    const provider: OAuthClientProvider = {
      ...this.#provider(this.remote.oauth.clientId ? { client: this.#login.client } : {}, redirect.url),
      state: () => redirect.state,
      redirectToAuthorization: (url) => {
        page = url;
      },
    };
    try {
      await this.#authorize(provider, challenge, signal);
      if (!page) return;
      checkLoginAddress(page, new URL(this.remote.url));
      visit(page.href);
      await this.#authorize(provider, challenge, signal, await redirect.code(AbortSignal.any([signal, patience])));
    } catch (error) {
      signal.throwIfAborted();
      throw this.#failure(patience.aborted ? `it was not finished in ${LOGIN_MINUTES} minutes` : causeOf(error));
    } finally {
      redirect.close();
    }
  }

  async #refresh(challenge: Challenge): Promise<boolean> {
    let revoked = false;
    const provider: OAuthClientProvider = {
      ...this.#provider(this.#login, 'http://127.0.0.1/callback'),
      invalidateCredentials: () => {
        revoked = true;
        throw new Error('the authorization server turned the credentials down');
      },
    };
    try {
      return (await this.#authorize(provider, challenge)) === 'AUTHORIZED';
    } catch (error) {
      if (!revoked || this.#needsNoUser) throw this.#failure(causeOf(error));
      this.credentials.update(this.remote.url, { tokens: undefined });
      return false;
    }
  }

  #failure(cause: string): CasError {
    const { label, secrets } = this.target;
    const advice = `Try \`cas mcp login ${label}\`, or give the server a header or an oauth setting in mcp.json.`;
    return new CasError('failed', `The login to "${label}" failed: ${secrets.hide(cause).slice(0, 400)}. ${advice}`);
  }

  /** These requests may go to other hosts, so they carry none of the server's headers. */
  #authorize(
    provider: OAuthClientProvider,
    challenge: Challenge,
    signal?: AbortSignal,
    code?: string,
  ): Promise<string> {
    const send = fetchFor(this.target.env);
    const fetchFn: Fetch = async (url, init) => {
      checkLoginAddress(new URL(url), new URL(this.remote.url));
      const limit = anySignal(AbortSignal.timeout(REQUEST_MS), signal);
      return new Allowance().meter(await send(url, { ...init, signal: limit }));
    };
    const { resourceMetadataUrl: metadata } = challenge;
    return auth(provider, {
      serverUrl: this.remote.url,
      scope: challenge.scope ?? this.remote.oauth.scope,
      resourceMetadataUrl: metadata ? new URL(metadata) : undefined,
      authorizationCode: code,
      fetchFn,
    });
  }

  #provider({ client: saved, tokens }: Login, redirectUrl: string): OAuthClientProvider {
    const { clientId, clientSecret, clientMetadataUrl, privateKey, algorithm = 'RS256', scope } = this.remote.oauth;
    const { secrets } = this.target;
    const issuer = saved?.client_id === clientId ? saved?.issuer : undefined;
    let client = clientId ? { client_id: clientId, client_secret: clientSecret, issuer } : saved;
    let verifier = '';
    for (const secret of [tokens?.refresh_token, saved?.client_secret]) secrets.add(secret);
    return {
      redirectUrl: this.#needsNoUser ? undefined : redirectUrl,
      clientMetadataUrl,
      clientMetadata: {
        client_name: 'CAS',
        redirect_uris: [redirectUrl],
        grant_types: ['authorization_code', 'refresh_token'],
        response_types: ['code'],
        token_endpoint_auth_method: 'none',
      },
      clientInformation: () => client,
      saveClientInformation: (registered) => {
        secrets.add(registered.client_secret);
        client = registered;
      },
      tokens: () => tokens,
      saveTokens: (fresh) => {
        // A configured secret stays where the user keeps it.
        const kept = client && client.client_id === clientId ? { ...client, client_secret: undefined } : client;
        this.credentials.update(this.remote.url, { client: kept, tokens: fresh, challenge: undefined });
      },
      redirectToAuthorization: () => {},
      saveCodeVerifier: (made) => {
        verifier = made;
      },
      codeVerifier: () => verifier,
      ...(this.#needsNoUser && {
        prepareTokenRequest: () => new URLSearchParams({ grant_type: 'client_credentials', ...(scope && { scope }) }),
      }),
      ...(privateKey &&
        clientId && {
          addClientAuthentication: createPrivateKeyJwtAuth({
            issuer: clientId,
            subject: clientId,
            privateKey,
            alg: algorithm,
          }),
        }),
    };
  }
}
