import Anthropic from '@anthropic-ai/sdk';
import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import { type Adapter, argumentsObject, sdkOptions, type WireRequest } from '../adapter.ts';
import type { Exchange } from '../exchange.ts';
import type { ReplyBuilder } from '../reply-builder.ts';
import { estimateTokens } from '../tokens.ts';
import type { AssistantMessage, ModelMessage } from '../types.ts';

const CACHED = { cache_control: { type: 'ephemeral' } } as const;
const SHORTEST_CACHED_TOKENS = 1024;

function client(exchange: Exchange, fetch = exchange.open): Anthropic {
  return new Anthropic({ ...sdkOptions(exchange, fetch), streamIdleTimeout: null, openTelemetry: false });
}

export const adapter: Adapter<Anthropic.RawMessageStreamEvent> = {
  framing: 'events',
  send: (exchange, request) => client(exchange).messages.create(bodyOf(request)).asResponse(),

  async listModels(exchange) {
    const { data } = await client(exchange, exchange.fetch).models.list({ limit: 1000 });
    return data.map(({ id }) => id);
  },

  decode(event, reply) {
    switch (event.type) {
      case 'message_start':
        return count(reply, event.message?.usage);
      case 'content_block_start':
        return startBlock(reply, event);
      case 'content_block_delta':
        return extendBlock(reply, event);
      case 'message_delta':
        reply.reason = event.delta?.stop_reason ?? reply.reason;
        return count(reply, event.usage);
      case 'message_stop':
        reply.ended = true;
    }
  },
};

function startBlock(reply: ReplyBuilder, { index, content_block: block }: Anthropic.RawContentBlockStartEvent): void {
  if (block.type === 'text') reply.addText(block.text);
  if (block.type === 'thinking') reply.state.push({ type: 'thinking', thinking: '', signature: '' });
  if (block.type === 'redacted_thinking') reply.state.push(block);
  if (block.type === 'tool_use') reply.addToCall(index, { id: block.id, name: block.name });
}

function extendBlock(reply: ReplyBuilder, { index, delta }: Anthropic.RawContentBlockDeltaEvent): void {
  const thought = reply.state.at(-1) as Anthropic.ThinkingBlock | undefined;
  if (delta.type === 'text_delta') reply.addText(delta.text);
  if (delta.type === 'input_json_delta') reply.addToCall(index, { arguments: delta.partial_json });
  if (delta.type === 'signature_delta' && thought) thought.signature += delta.signature;
  if (delta.type === 'thinking_delta') {
    reply.addThinking(delta.thinking);
    if (thought) thought.thinking += delta.thinking;
  }
}

/** Counts are cumulative, and a later event may leave out those that have not changed. */
function count({ usage }: ReplyBuilder, counts: Partial<Anthropic.MessageDeltaUsage> = {}): void {
  usage.outputTokens = counts.output_tokens ?? usage.outputTokens;
  usage.cachedTokens = counts.cache_read_input_tokens ?? usage.cachedTokens;
  if (counts.input_tokens) {
    usage.inputTokens = counts.input_tokens + usage.cachedTokens + (counts.cache_creation_input_tokens ?? 0);
  }
}

function bodyOf(request: WireRequest): Anthropic.MessageCreateParamsStreaming {
  const { model, system, messages, tools, schema, effort, askForCaching } = request;
  const format = schema && { type: 'json_schema' as const, schema: transformJSONSchema(schema) };
  const cacheSystem = askForCaching && estimateTokens(system) >= SHORTEST_CACHED_TOKENS;
  // Writing to the cache costs extra, which pays only when the conversation is likely to go on.
  const cacheAll = askForCaching && (messages.length > 1 || tools.length > 0);
  return {
    model,
    max_tokens: request.maxOutputTokens ?? request.traits.maxOutputTokens,
    system: cacheSystem ? [{ type: 'text', text: system, ...CACHED }] : system || undefined,
    messages: messagesOf(messages),
    stream: true,
    ...(cacheAll && CACHED),
    ...((format || effort) && { output_config: { format, effort } }),
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, parameters }) => ({
        name,
        description,
        input_schema: { ...parameters, type: 'object' },
      })),
    }),
  };
}

/** The results of one round of calls share one message, and an empty message is not allowed. */
function messagesOf(messages: ModelMessage[]): Anthropic.MessageParam[] {
  const sent: Anthropic.MessageParam[] = [];
  for (const message of messages) {
    if (message.role === 'tool') {
      const { callId, content, isError } = message;
      const result = { type: 'tool_result', tool_use_id: idOf(callId), content, is_error: isError } as const;
      const last = sent.at(-1);
      if (last?.role === 'user' && Array.isArray(last.content)) last.content.push(result);
      else sent.push({ role: 'user', content: [result] });
    } else if (message.role === 'assistant' && message.toolCalls?.length) {
      sent.push({ role: 'assistant', content: blocksOf(message) });
    } else if (message.content.trim()) {
      sent.push({ role: message.role, content: message.content });
    }
  }
  return sent;
}

function blocksOf({ content, toolCalls = [], providerState }: AssistantMessage): Anthropic.ContentBlockParam[] {
  return [
    ...(providerState as Anthropic.ContentBlockParam[]),
    ...(content.trim() ? [{ type: 'text' as const, text: content }] : []),
    ...toolCalls.map(({ id, name, arguments: json }) => ({
      type: 'tool_use' as const,
      id: idOf(id),
      name,
      input: argumentsObject(json),
    })),
  ];
}

/** A call may come from another provider, whose ids allow more characters. */
function idOf(id: string): string {
  return id.replace(/[^\w-]/g, '_');
}
