import { setImmediate as breathe } from 'node:timers/promises';
import * as kas from '@cas/kas';
import { KB, prose } from '../text.ts';
import type { Calls } from './table.ts';

const RESULT = prose(2 * KB);
const TASK = { role: 'user', content: 'Go.' } as const;

export function definitions(count: number): kas.ToolDefinition[] {
  return Array.from({ length: count }, (_, n) => ({
    name: `lookup_${n}`,
    description: `Looks up the records of department ${n}, by owner and by date. `.repeat(4),
    parameters: { type: 'object', properties: { owner: { type: 'string' } }, additionalProperties: false },
  }));
}

function callsOf(count: number, json = '{"owner":"Ann"}'): kas.ToolCall[] {
  return Array.from({ length: count }, (_, n) => ({ id: `call_${n}`, name: 'lookup_0', arguments: json }));
}

function answered(toolCalls: kas.ToolCall[]): kas.ModelMessage[] {
  const results = toolCalls.map(({ id, name }) => ({ role: 'tool', callId: id, name, content: RESULT }) as const);
  return [{ role: 'assistant', content: '', toolCalls }, ...results];
}

export function rounds(count: number): kas.ModelMessage[] {
  return [TASK, ...callsOf(count).flatMap((call) => answered([call]))];
}

interface Play {
  /** The calls of each reply before the last. */
  steps?: kas.ToolCall[][];
  /** How many pieces the last reply has. They come at once, as in one large packet. */
  pieces?: number;
  tools?: number;
  traits?: Partial<kas.ModelTraits>;
}

function agentFor(workspaceDir: string, { steps = [], pieces = 1, tools = 1, traits }: Play): kas.KasAgent {
  let step = 0;
  const model: kas.Model = {
    provider: 'scripted',
    name: 'scripted',
    traits: { contextTokens: 1_000_000, maxOutputTokens: 32_000, tools: true, small: false, ...traits },
    async generate({ onDelta, schema }) {
      const toolCalls = await breathe(steps[step++] ?? []);
      const usage = { inputTokens: 1, outputTokens: 1, cachedTokens: 0 };
      const reply = { text: '', thinking: '', toolCalls: [], stop: 'end' as const, usage };
      const [call] = toolCalls;
      const next = call ? { tool: call.name, arguments: {} } : { answer: 'Done.' };
      if (schema) return { ...reply, text: JSON.stringify({ next }) };
      if (call) return { ...reply, toolCalls, stop: 'tools' };
      for (let piece = 0; piece < pieces; piece++) onDelta?.({ type: 'text', text: 'Done.' });
      return { ...reply, text: 'Done.'.repeat(pieces) };
    },
  };
  const extraTools = definitions(tools).map((definition) => kas.Tool(() => RESULT, definition));
  return kas.createKasAgent({ model, workspaceDir, extraTools, maxTurns: Infinity });
}

export function agentCalls(folder: string, scale: number): Calls {
  const [one, many] = [callsOf(1), scale * 20];
  const steps = Array.from({ length: many }, () => one);
  const [history, crowded] = [rounds(many * 10), [TASK, ...answered(callsOf(many * 10))]];
  const long = callsOf(1, JSON.stringify({ owner: prose(scale * 20 * KB) }));
  const wrong = callsOf(1, JSON.stringify(Object.fromEntries(steps.map((_, n) => [`unknown${n}`, n]))));
  const parts = [{ type: 'text', text: RESULT }];
  const chat = Array.from({ length: many }, (_, n) => ({ id: `${n}`, role: n % 2 ? 'user' : 'assistant', parts }));

  async function run(play: Play, messages: kas.ModelMessage[] = [TASK], wanted = 'done'): Promise<boolean> {
    let [results, isDone] = [0, false];
    for await (const event of agentFor(folder, play)(messages)) {
      if (event.type === 'tool-result' && event.status === wanted) results++;
      isDone = event.type === 'end' && event.outcome === 'done';
    }
    return isDone && results === (play.steps?.flat().length ?? 0);
  }

  async function show(play: Play): Promise<boolean> {
    const { initialForAgent, uiBoot: boot, devNote } = await kas.buildInitialConversation(chat, folder);
    let shown = boot;
    for await (shown of kas.toConversation(agentFor(folder, play)(initialForAgent), { boot, devNote }));
    return shown.at(-1)?.meta?.outcome === 'done';
  }

  return {
    '20 rounds': () => run({ steps }),
    '20 rounds in a context of 32,000': () => run({ steps, traits: { contextTokens: 32_000 } }),
    '20 rounds, with 500 tools': () => run({ steps, tools: 500 }),
    '20 rounds of a model with no tool calls': () => run({ steps, traits: { tools: false, contextTokens: 32_000 } }),
    'One round, with 50 tools': () => run({ steps: [one], tools: scale * 50 }),
    '20 calls in one reply': () => run({ steps: [callsOf(many)] }),
    'Arguments of 20 KB': () => run({ steps: [long] }),
    '20 unknown arguments': () => run({ steps: [wrong] }, [TASK], 'invalid'),
    'Going on after 200 rounds': () => run({}, history),
    'Going on after 200 calls in one reply': () => run({}, crowded),
    '1,000 pieces of text at once': () => run({ pieces: scale * 1000 }),
    '`toConversation`: 20 messages, 20 rounds': () => show({ steps }),
    '`toConversation`: 20 messages, 1,000 pieces': () => show({ pieces: scale * 1000 }),
  };
}
