import { estimateTokens } from '../model/tokens.ts';
import type { ModelMessage, ToolResultMessage } from '../model/types.ts';
import { INTERRUPTED } from './call.ts';
import { clip } from './clip.ts';

const OLD_RESULT_CHARS = 300;
const DIGEST_LINE_CHARS = 200;
const DIGEST_HEADING = '[Earlier steps were left out to save room. In brief:]';

/** Providers refuse a history with a call that has no result, or a result that has no call. */
export function pairCalls(messages: readonly ModelMessage[]): ModelMessage[] {
  return groupSteps(messages).flatMap(([first, ...results]): ModelMessage[] => {
    if (!first || first.role === 'tool') return [];
    const calls = first.role === 'assistant' ? (first.toolCalls ?? []) : [];
    const paired = calls.map(({ id, name }): ModelMessage => {
      const index = results.findIndex((result) => result.role === 'tool' && result.callId === id);
      const missing: ToolResultMessage = { role: 'tool', callId: id, name, content: INTERRUPTED, isError: true };
      return (index >= 0 && results.splice(index, 1)[0]) || missing;
    });
    return [first, ...paired];
  });
}

export type TokenCounter = (messages: readonly ModelMessage[]) => number;

/** Measures each message once, so it serves for one run, during which none changes. */
export function createTokenCounter(): TokenCounter {
  const known = new WeakMap<ModelMessage, number>();
  function measure(message: ModelMessage): number {
    const calls = message.role === 'assistant' && message.toolCalls ? JSON.stringify(message.toolCalls) : '';
    const tokens = estimateTokens(message.content + calls) + 4;
    known.set(message, tokens);
    return tokens;
  }
  return (messages) => messages.reduce((sum, message) => sum + (known.get(message) ?? measure(message)), 0);
}

/**
 * Shrinks a history towards `target` tokens, oldest first: results are cut short, then whole steps give way to a
 * digest. The user's latest message and the latest step stay, though that step's results are cut if they pass `limit`.
 */
export function compact(
  messages: readonly ModelMessage[],
  target: number,
  limit: number,
  countTokens: TokenCounter,
): ModelMessage[] {
  const steps = groupSteps(messages);
  const latest = steps.pop() ?? [];
  let tokens = countTokens(messages);

  for (const [index, step] of steps.entries()) {
    if (tokens <= target) break;
    const short = clipResults(step, OLD_RESULT_CHARS);
    tokens -= countTokens(step) - countTokens(short);
    steps[index] = short;
  }

  const task = messages.findLast((message) => message.role === 'user');
  const dropped: ModelMessage[] = [];
  const kept = steps.flatMap((step) => {
    if (tokens <= target || step[0] === task) return step;
    tokens -= countTokens(step);
    dropped.push(...step);
    return [];
  });
  if (dropped.length > 0) kept.unshift({ role: 'user', content: digest(dropped, Math.floor(limit / 3)) });

  if (countTokens([...kept, ...latest]) <= limit) return [...kept, ...latest];
  const room = limit - countTokens([...kept, ...latest.slice(0, 1)]);
  return [...kept, ...clipResults(latest, Math.max(OLD_RESULT_CHARS, Math.floor((room * 2) / latest.length)))];
}

/** A step is a message together with the tool results that follow it. */
function groupSteps(messages: readonly ModelMessage[]): ModelMessage[][] {
  const steps: ModelMessage[][] = [];
  for (const message of messages) {
    const current = steps.at(-1);
    if (message.role === 'tool' && current) current.push(message);
    else steps.push([message]);
  }
  return steps;
}

function clipResults(step: ModelMessage[], maxChars: number): ModelMessage[] {
  return step.map((item) => (item.role === 'tool' ? { ...item, content: clip(item.content, maxChars) } : item));
}

/** Leaves tool output out: in a user message it would carry the user's authority. */
function digest(messages: ModelMessage[], maxChars: number): string {
  const brief = (text: string): string => text.slice(0, DIGEST_LINE_CHARS).replace(/\s+/g, ' ').toWellFormed();
  const lines = messages.flatMap((message) => {
    if (message.role === 'tool') return message.isError ? [`(${message.name} did not succeed)`] : [];
    if (message.content.startsWith(DIGEST_HEADING)) return [message.content.slice(DIGEST_HEADING.length + 1)];
    const calls = message.role === 'assistant' ? (message.toolCalls ?? []) : [];
    return [
      ...(message.content ? [`${message.role}: ${brief(message.content)}`] : []),
      ...calls.map((call) => `assistant called ${call.name} ${brief(call.arguments)}`),
    ];
  });
  return `${DIGEST_HEADING}\n${clip(lines.join('\n'), maxChars)}`;
}
