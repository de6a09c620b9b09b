import { ModelError } from '../model/errors.ts';
import { estimateTokens } from '../model/tokens.ts';
import type { AssistantMessage, ModelMessage, ModelReply, ModelRequest, Usage } from '../model/types.ts';
import { breathe } from '../pacing.ts';
import { anySignal } from './abort.ts';
import { answerCall, type CallSetting } from './call.ts';
import { compact, createTokenCounter, pairCalls } from './history.ts';
import { generateWithJsonTools } from './json-tools.ts';
import { offeredDefinitions } from './offer.ts';
import type { LoopOptions, LoopOutcome, LoopResult } from './types.ts';
import { withWrittenCalls } from './written-calls.ts';

const MAX_RESULT_CHARS = 24_000;
/** Compacting well below the limit keeps the history's start, and so the provider's cache, stable for many steps. */
const COMPACT_TO = 0.6;

/**
 * Asks the model and runs its calls, in order, until it answers without one. An abort resolves as `cancelled`.
 * It rejects only when the model or the listener fails.
 */
export async function runToolLoop(options: LoopOptions): Promise<LoopResult> {
  const { model, system, effort, onEvent } = options;
  const cancelling = new AbortController();
  const signal = anySignal(cancelling.signal, options.signal);
  const toolbox = new Map(options.tools.map((tool) => [tool.definition.name, tool]));
  let tools = offeredDefinitions(toolbox.values());
  const { contextTokens, maxOutputTokens } = model.traits;
  const maxResultChars = Math.min(MAX_RESULT_CHARS, Math.floor(contextTokens / 2));
  const setting: CallSetting = { ...options, toolbox, signal, maxResultChars };
  const result: Omit<LoopResult, 'outcome'> = {
    text: '',
    messages: [],
    usage: { inputTokens: 0, outputTokens: 0, cachedTokens: 0 },
  };
  let history = pairCalls(options.messages);
  const countTokens = createTokenCounter();
  let limit =
    contextTokens - Math.min(maxOutputTokens, contextTokens / 4) - estimateTokens(system + JSON.stringify(tools));

  const end = (outcome: LoopOutcome): LoopResult => ({ outcome, ...result });

  function add(message: ModelMessage): void {
    history.push(message);
    result.messages.push(message);
  }

  function renewOffer(): void {
    const offered = offeredDefinitions(toolbox.values());
    if (offered.length === tools.length && offered.every((tool, index) => tool === tools[index])) return;
    limit += estimateTokens(JSON.stringify(tools)) - estimateTokens(JSON.stringify(offered));
    tools = offered;
  }

  async function makeRoom(): Promise<boolean> {
    const tokensBefore = countTokens(history);
    if (tokensBefore <= limit) return false;
    const compacted = compact(history, limit * COMPACT_TO, limit, countTokens);
    const tokensAfter = countTokens(compacted);
    if (tokensAfter >= tokensBefore) return false;
    history = compacted;
    await onEvent?.({ type: 'compacted', tokensBefore, tokensAfter });
    return true;
  }

  async function ask(): Promise<ModelReply> {
    const request: ModelRequest = {
      system,
      messages: [...history],
      effort,
      signal,
      ...(tools.length > 0 && { tools }),
      onDelta: (delta) => void onEvent?.(delta),
      onNotice: (text) => void onEvent?.({ type: 'notice', text }),
    };
    try {
      if (request.tools && !model.traits.tools) return await generateWithJsonTools(model, request);
      return withWrittenCalls(await model.generate(request), (name) => toolbox.has(name));
    } catch (error) {
      if (!(error instanceof ModelError && error.fault === 'too-large')) throw error;
      // The model holds less than its traits say.
      limit = countTokens(history) * COMPACT_TO;
      if (await makeRoom()) return ask();
      throw error;
    }
  }

  for (let step = 0; step < options.maxSteps && !signal.aborted; step++) {
    renewOffer();
    await makeRoom();
    const reply = await ask().catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    if (!reply) break;
    Object.assign(result, { text: reply.text, stop: reply.stop, usage: addUsage(result.usage, reply.usage) });

    const calls = reply.stop === 'tools' ? reply.toolCalls : [];
    if (reply.stop !== 'end' && calls.length === 0) return end('unfinished');
    // Silence after a tool exchange is a way to finish. Silence in place of any answer is not.
    if (calls.length === 0 && !reply.text.trim()) return end(step === 0 ? 'unfinished' : 'done');

    const message: AssistantMessage = { role: 'assistant', content: reply.text };
    if (calls.length > 0) message.toolCalls = calls;
    if (reply.providerState !== undefined) message.providerState = reply.providerState;
    add(message);
    await onEvent?.({ type: 'reply', message, usage: reply.usage });
    if (calls.length === 0) return end('done');

    for (const call of calls) {
      await breathe();
      const answer = await answerCall(call, setting);
      add(answer.message);
      if (answer.status === 'cancelled') cancelling.abort();
    }
  }
  return end(signal.aborted ? 'cancelled' : 'step-limit');
}

function addUsage(a: Usage, b: Usage): Usage {
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cachedTokens: a.cachedTokens + b.cachedTokens,
  };
}
