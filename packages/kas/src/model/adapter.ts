import type { ClientOptions as AnthropicOptions } from '@anthropic-ai/sdk';
import type { ClientOptions as OpenAiOptions } from 'openai';
import type { Exchange } from './exchange.ts';
import type { ReplyBuilder } from './reply-builder.ts';
import type { ModelRequest, ModelTraits, ToolDefinition } from './types.ts';

/** A request as one attempt sends it: tools have their wire names, and saved state is this model's own. */
export interface WireRequest
  extends Pick<ModelRequest, 'system' | 'messages' | 'schema' | 'effort' | 'maxOutputTokens'> {
  model: string;
  traits: ModelTraits;
  tools: ToolDefinition[];
  /** Whether to ask for token counts, where they come only on request. */
  askForUsage: boolean;
  /** Whether to mark what may be cached, where that is needed. */
  askForCaching: boolean;
}

/** All that is particular to one wire format. `Event` is one parsed piece of its stream. */
export interface Adapter<Event = unknown> {
  framing: 'events' | 'lines';
  /** Sends the request through the provider's SDK. The caller then reads the reply from `exchange`. */
  send(exchange: Exchange, request: WireRequest, onNotice: ModelRequest['onNotice']): Promise<unknown>;
  decode(event: Event, reply: ReplyBuilder, request: WireRequest): void;
  listModels(exchange: Exchange): Promise<string[]>;
}

/**
 * Options for the OpenAI and Anthropic SDKs. Keys, retries and time limits are handled once for all formats,
 * so theirs are switched off.
 */
export function sdkOptions({ endpoint }: Exchange, fetch: Exchange['fetch']): OpenAiOptions & AnthropicOptions {
  return {
    baseURL: endpoint.baseURL,
    apiKey: 'set-by-the-exchange',
    fetch,
    maxRetries: 0,
    timeout: 2 ** 31 - 1,
    logLevel: 'off',
    dangerouslyAllowBrowser: endpoint.dangerouslyAllowBrowser || !endpoint.apiKey,
  };
}

/** Providers refuse a history that holds malformed arguments, though it was their model that wrote them. */
export function argumentsObject(json: string): Record<string, unknown> {
  try {
    const value = JSON.parse(json);
    return value?.constructor === Object ? value : {};
  } catch {
    return {};
  }
}
