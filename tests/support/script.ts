import type { IncomingHttpHeaders } from 'node:http';

export interface Script {
  /** Sent a word at a time. */
  text?: string;
  /** The exact pieces to send, in place of `text`. */
  chunks?: string[];
  thinking?: string;
  /** Arguments given as a string go out as they are, so they can be malformed. */
  toolCalls?: { name: string; arguments: object | string; id?: string }[];
  /** Any other word goes out as it is. Ollama has no way to say `refused`. */
  stop?: 'end' | 'tools' | 'length' | 'refused' | (string & {});
  usage?: { input: number; output: number; cached?: number };
  /** Other than 200, the reply is an error in the provider's format, with `text` as its message. */
  status?: number;
  headers?: Record<string, string>;
  /**
   * What comes after the text instead of a proper end: a clean close, a broken socket, an error event, or silence.
   * `drop` closes the socket before any answer.
   */
  fault?: 'close' | 'reset' | 'error-event' | 'stall' | 'drop';
  /** Pauses after this many text chunks. */
  hold?: { after: number; until: Promise<unknown> };
  /** The pause between text chunks, for benchmarks. */
  intervalMs?: number;
  /** The whole body, in place of the provider's format. */
  raw?: string | Uint8Array;
}

export interface SeenMessage {
  role: 'user' | 'assistant' | 'tool';
  content: string;
  toolCalls?: { name: string; arguments: unknown }[];
}

export interface SeenTool {
  name: string;
  description: string;
  parameters: unknown;
}

/** A generation request, in the same shape whichever format it came in. */
export interface SeenRequest {
  wire: 'anthropic' | 'responses' | 'chat' | 'ollama';
  path: string;
  model: string;
  system: string;
  messages: SeenMessage[];
  tools: SeenTool[];
  /** The system prompt and every message, joined: all that the model was told. */
  prompt: string;
  headers: IncomingHttpHeaders;
  body: Json;
  /** Whether the client hung up before the reply was over. */
  aborted: boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: a request's JSON, which tests inspect freely
export type Json = any;
