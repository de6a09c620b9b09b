import { type ChatRequest, type ChatResponse, type Message, Ollama } from 'ollama/browser';
import { type Adapter, argumentsObject, type WireRequest } from '../adapter.ts';
import type { Exchange } from '../exchange.ts';
import type { ModelMessage, ModelTraits } from '../types.ts';

export interface OllamaFacts {
  /** Undefined when the server is too old to say. */
  capabilities: string[] | undefined;
  parameterCount: number | undefined;
  longestContext: number | undefined;
  /** The `num_ctx` of the model's Modelfile. */
  ownContext: number | undefined;
}

const PATIENCE_MS = 3000;

function client(exchange: Exchange, fetch = exchange.fetch): Ollama {
  return new Ollama({ host: exchange.endpoint.baseURL, fetch });
}

export const adapter: Adapter<Partial<ChatResponse>> = {
  framing: 'lines',

  async send(exchange, request, onNotice) {
    const notice = `Waiting for Ollama to load ${request.model} and read the prompt.`;
    const timer = setTimeout(() => onNotice?.(notice), PATIENCE_MS);
    // This SDK insists on a body, though it is never asked to read it.
    await client(exchange, (url, init) => exchange.open(url, init).then(() => new Response('')))
      .chat(bodyOf(request))
      .finally(() => clearTimeout(timer));
  },

  async listModels(exchange) {
    const { models } = await client(exchange).list();
    return models.map(({ name }) => name);
  },

  decode({ message, done, done_reason, prompt_eval_count, eval_count }, reply) {
    reply.addThinking(message?.thinking);
    reply.addText(message?.content);
    for (const { function: call } of message?.tool_calls ?? []) {
      reply.addToCall(reply.calls.length, { name: call.name, arguments: JSON.stringify(call.arguments ?? {}) });
    }
    if (!done) return;
    reply.usage.inputTokens = prompt_eval_count ?? 0;
    reply.usage.outputTokens = eval_count ?? 0;
    reply.reason = done_reason ?? '';
    reply.ended = true;
  },
};

export async function describe(exchange: Exchange, model: string): Promise<OllamaFacts> {
  const { capabilities, model_info, parameters } = await client(exchange).show({ model });
  const info: Record<string, unknown> = { ...model_info };
  return {
    capabilities,
    parameterCount: Number(info['general.parameter_count']) || undefined,
    longestContext: Number(info[`${info['general.architecture']}.context_length`]) || undefined,
    ownContext: Number(/^num_ctx\s+(\d+)/m.exec(parameters ?? '')?.[1]) || undefined,
  };
}

export async function load(exchange: Exchange, model: string, traits: ModelTraits): Promise<void> {
  await client(exchange).chat({ ...loadSettings(model, traits), messages: [] });
}

/** The same on every request, or Ollama loads the model again. Its defaults would drop what does not fit, silently. */
function loadSettings(
  model: string,
  traits: ModelTraits,
): ChatRequest & { truncate: false; shift: false; stream?: false } {
  return { model, options: { num_ctx: traits.contextTokens }, truncate: false, shift: false };
}

function bodyOf(request: WireRequest): ChatRequest & { stream: true } {
  const { model, system, tools, effort } = request;
  const settings = loadSettings(model, request.traits);
  return {
    ...settings,
    options: { ...settings.options, num_predict: request.maxOutputTokens },
    messages: [...(system ? [{ role: 'system', content: system }] : []), ...request.messages.map(messageOf)],
    stream: true,
    format: request.schema,
    // Thinking takes minutes on a laptop, so it happens only on request. Only gpt-oss has levels, and no off.
    think: model.includes('gpt-oss') && effort ? effort : effort === 'medium' || effort === 'high',
    ...(tools.length > 0 && { tools: tools.map((tool) => ({ type: 'function', function: tool })) }),
  };
}

function messageOf(message: ModelMessage): Message {
  const { role, content } = message;
  if (role === 'tool') return { role, content, tool_name: message.name };
  if (role === 'user' || !message.toolCalls?.length) return { role, content };
  const calls = message.toolCalls.map(({ name, arguments: json }) => ({ name, arguments: argumentsObject(json) }));
  return { role, content, tool_calls: calls.map((call) => ({ function: call })) };
}
