import type { Fetch, Transport } from './transport.ts';

/** Anthropic Messages, OpenAI Responses, Chat Completions, and Ollama's own API. */
export const WIRES = ['anthropic', 'responses', 'chat', 'ollama'] as const;
export type Wire = (typeof WIRES)[number];

/** A server that has models, and how to reach it. */
export interface Endpoint {
  /** What messages and usage records call it. */
  provider: string;
  wire: Wire;
  baseURL: string;
  apiKey?: string | undefined;
  /** Where the user sets the key, for messages. */
  keyName?: string | undefined;
  headers?: Record<string, string> | undefined;
  fetch?: Fetch | undefined;
  /** Takes the place of `fetch`, where there is a quicker way. */
  transport?: Transport | undefined;
  /** How long the server may stay silent; 0 for no limit. A reply as a whole may take any time. */
  idleTimeoutMs?: number | undefined;
  /** A cap on every reply. With none, the server's own applies. */
  maxOutputTokens?: number | undefined;
  dangerouslyAllowBrowser?: boolean | undefined;
}

/** Only OpenAI itself is sure to have the Responses API; every compatible server has Chat Completions. */
export function openAiWireOf(baseURL: string): Wire {
  return new URL(baseURL).hostname === 'api.openai.com' ? 'responses' : 'chat';
}
