import { unescape as percentDecode } from 'node:querystring';
import type { Endpoint, Wire } from '@cas/kas/model';
import { CasError } from '@cas/protocol';
import { fetchFor } from '../net/connections.ts';
import { transportFor } from '../net/transport.ts';
import { isLoopback, parseAddress } from '../net/urls.ts';
import { type Setup, variable } from './provider.ts';

/** A model on the user's own hardware can take many minutes over a long prompt. */
const LOCAL_IDLE_SECONDS = 30 * 60;

/** How a provider on the network is found. */
export interface Service {
  wire: Wire | ((baseURL: string, setup: Setup) => Wire);
  address?: string;
  /** Variables that give another address; the first that is set wins. */
  addressVariables?: string[];
  /** Turns an address from the user into the API's base. */
  completeAddress?: (given: string) => string;
  keyVariables?: string[];
  /** Where to get a key. A service that has this cannot be used without one. */
  keyPage?: string;
  /** Other servers copy this API, and may take no key. */
  keylessElsewhere?: boolean;
  /** Headers by the variable that gives each one's value. */
  headerVariables?: Record<string, string>;
}

export function endpointOf(service: Service, setup: Setup): Endpoint {
  const { name, env, settings } = setup;
  const url = addressOf(service, setup);
  const baseURL = `${url.origin}${url.pathname.replace(/\/+$/, '')}`;
  const wire = settings.api ?? (typeof service.wire === 'string' ? service.wire : service.wire(baseURL, setup));
  const idleSeconds = settings.idle_timeout ?? (wire === 'ollama' || isLoopback(url) ? LOCAL_IDLE_SECONDS : undefined);

  const headers: Record<string, string> = {};
  for (const [source, header] of Object.entries(service.headerVariables ?? {})) {
    const value = variable(env, source);
    if (value) headers[header] = value;
  }
  if (url.username || url.password) {
    headers.authorization = `Basic ${Buffer.from(percentDecode(`${url.username}:${url.password}`)).toString('base64')}`;
  }
  return {
    provider: name,
    wire,
    baseURL,
    ...keyOf(service, setup, baseURL),
    headers,
    fetch: fetchFor(env),
    transport: transportFor(env),
    maxOutputTokens: settings.max_output_tokens,
    idleTimeoutMs: idleSeconds === undefined ? undefined : idleSeconds * 1000,
  };
}

function addressOf({ address, addressVariables = [], completeAddress }: Service, { name, env, settings }: Setup): URL {
  const source = addressVariables.find((candidate) => variable(env, candidate));
  const given = (source ? variable(env, source) : settings.base_url) ?? address;
  if (!given) throw new CasError('config', `The provider ${name} has no address. Add base_url to [providers.${name}].`);
  return parseAddress(completeAddress?.(given) ?? given, source ?? `The base_url of [providers.${name}]`);
}

function keyOf(
  service: Service,
  { name, env, settings }: Setup,
  baseURL: string,
): Pick<Endpoint, 'apiKey' | 'keyName'> {
  const candidates = settings.api_key_env ? [settings.api_key_env] : (service.keyVariables ?? []);
  const keyName = candidates.find((candidate) => variable(env, candidate)) ?? candidates[0];
  if (!keyName) return { keyName: `api_key_env in [providers.${name}]` };

  const apiKey = variable(env, keyName);
  if (apiKey && /[^ -~]/.test(apiKey)) {
    throw new CasError('config', `${keyName} holds a line break or another character that no key has. Set it again.`);
  }
  const needed =
    settings.api_key_env || (service.keyPage && (!service.keylessElsewhere || baseURL === service.address));
  if (!apiKey && needed) {
    const where = service.keyPage ? `a key from ${service.keyPage}` : 'the key';
    throw new CasError('config', `${keyName} is not set, and ${name} needs it. Export it with ${where}.`);
  }
  return { apiKey, keyName };
}
