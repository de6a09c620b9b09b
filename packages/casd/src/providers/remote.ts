import { setImmediate } from 'node:timers/promises';
import {
  type Endpoint,
  listModels,
  loadAdapter,
  loadOllamaModel,
  type ModelTraits,
  ollamaTraits,
  RemoteModel,
  traitsByName,
} from '@cas/kas/model';
import { fetchFor } from '../net/connections.ts';
import { endpointOf, type Service } from './endpoint.ts';
import { chatModels, factsOf, installedModel } from './ollama-models.ts';
import type { DefaultModels, Provider, Setup } from './provider.ts';

const KNOCK_MS = 10_000;

/** A provider that is reached over HTTP. */
export function remote(service: Service, defaults: DefaultModels): Provider {
  return {
    defaults: () => defaults,
    connect(setup) {
      const endpoint = endpointOf(service, setup);
      const isOllama = endpoint.wire === 'ollama';
      return {
        detail: endpoint.baseURL,
        keyName: endpoint.apiKey && endpoint.keyName,
        async model(wanted, choice) {
          const name = isOllama ? await installedModel(endpoint, wanted, choice) : wanted;
          return new RemoteModel(endpoint, name, await traitsOf(endpoint, setup, name, choice.signal));
        },
        chatModels: isOllama ? () => chatModels(endpoint) : undefined,
        models: () => listModels(endpoint),
        async warm(name) {
          if (isOllama) await loadOllamaModel(endpoint, name, await traitsOf(endpoint, setup, name));
          else await Promise.all([knock(endpoint, setup), loadAdapter(endpoint.wire)]);
        },
      };
    },
  };
}

async function traitsOf(
  endpoint: Endpoint,
  { settings }: Setup,
  name: string,
  signal?: AbortSignal,
): Promise<ModelTraits> {
  const { context_tokens: context, max_output_tokens: output } = settings;
  const traits =
    endpoint.wire === 'ollama'
      ? ollamaTraits(name, await factsOf(endpoint, name, signal), context)
      : { ...traitsByName(name), ...(context && { contextTokens: context }) };
  const maxOutputTokens = output ?? Math.min(traits.maxOutputTokens, Math.floor(traits.contextTokens / 2));
  return { ...traits, maxOutputTokens };
}

/** Any answer leaves a connection open. The request carries no key and costs nothing. */
async function knock({ baseURL }: Endpoint, { env }: Setup): Promise<void> {
  const response = await fetchFor(env)(baseURL, { redirect: 'manual', signal: AbortSignal.timeout(KNOCK_MS) });
  await response.body?.pipeTo(new WritableStream());
  // The pool takes a connection back one turn of the event loop after its answer ends.
  await setImmediate();
}
