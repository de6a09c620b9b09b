import { describe, expect, test } from 'vitest';
import { ModelError } from '../model/errors.ts';
import { createTokenCounter } from './history.ts';
import { createApprovalGate, runToolLoop } from './index.ts';

const countTokens = createTokenCounter();
const call = (name, input = {}, id = name) => ({
  id,
  name,
  arguments: typeof input === 'string' ? input : JSON.stringify(input),
});
const calls = (...toolCalls) => ({ stop: 'tools', toolCalls });

function tool(name, action = {}, parameters = { type: 'object' }) {
  const ran = [];
  const prepare = (input) => ({ run: async () => `ran ${ran.push(input)}`, ...action });
  return { ran, definition: { name, description: name, parameters }, prepare };
}

async function run(script, { traits, approval, ...options } = {}) {
  const requests = [];
  const events = [];
  const model = {
    traits: { contextTokens: 100_000, maxOutputTokens: 1000, tools: true, ...traits },
    async generate(request) {
      const reply = typeof script === 'function' ? script(request, requests.length) : script[requests.length];
      requests.push(request);
      const usage = { inputTokens: 2, outputTokens: 1, cachedTokens: 0 };
      return { text: '', thinking: '', toolCalls: [], stop: 'end', usage, ...(reply ?? { text: 'Done.' }) };
    },
  };
  const result = await runToolLoop({
    model,
    system: 'Be brief.',
    messages: [{ role: 'user', content: 'the task' }],
    tools: [],
    gate: createApprovalGate(approval),
    workspaceDir: '/w',
    maxSteps: 100,
    onEvent: (event) => void events.push(event),
    ...options,
  });
  const statuses = events.filter((event) => event.type === 'tool-result').map((event) => event.status);
  return { ...result, requests, events, statuses };
}

describe('calls', () => {
  test('text that comes with a call is kept, and the result goes back to the model', async () => {
    const result = await run([{ ...calls(call('a')), text: 'Looking.' }], { tools: [tool('a')] });
    expect(result).toMatchObject({ outcome: 'done', text: 'Done.', usage: { inputTokens: 4 } });
    expect(result.requests[1].messages.map((message) => message.content)).toEqual(['the task', 'Looking.', 'ran 1']);
  });

  test('bad arguments and unknown tools reach neither the gate nor the effect', async () => {
    const a = tool('a', {}, { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] });
    const asked = [];
    const result = await run([calls(call('a', { n: 'x' }), call('a', '{"n":'), call('a', '[]'), call('b'))], {
      tools: [a],
      approval: { approvalGatedTools: 'all', requestApproval: (request) => asked.push(request) > 0 },
    });
    expect(result.statuses).toEqual(['invalid', 'invalid', 'invalid', 'invalid']);
    expect(result.messages[1].content).toContain('n: Must be of type "integer", not string.');
    expect([asked, a.ran]).toEqual([[], []]);
  });

  test('each fault in the arguments is named once', async () => {
    const properties = { file: { type: 'string' }, limit: { type: 'integer' } };
    const a = tool('a', {}, { type: 'object', properties, required: ['file'], additionalProperties: false });
    const result = await run([calls(call('a', { path: 'x', limit: null }))], { tools: [a] });
    expect(result.messages[1].content.split('\n').slice(1)).toEqual([
      '"file" is missing.',
      'limit: Must be of type "integer", not null.',
      'path: There is no such argument.',
    ]);
  });

  const written = '{"name": "a", "arguments": {"n": 1}}';

  test.each([
    [written, 1],
    ['{"name": "a", "parameters": {"n": 1}}', 1],
    [`\`\`\`json\n${written}\n\`\`\``, 1],
    [`[${written}, ${written}]`, 2],
    [`Looking.\n<tool_call>\n${written}\n</tool_call>\n<tool_call>${written}`, 2],
    [`You could send ${written}`, 0],
    [`<tool_call>${written}</tool_call> is how a call looks.`, 0],
    [`[${written}, {"name": "b", "arguments": {}}]`, 0],
    ['{"name": "a", "description": "A tool", "parameters": {}}', 0],
    ['{"name": "a"}', 0],
    ['null', 0],
  ])('a call written as text goes through the gate, and talk of one stays text: %s', async (text, count) => {
    const a = tool('a');
    const asked = [];
    const result = await run([{ text }], {
      tools: [a],
      approval: { approvalGatedTools: 'all', requestApproval: ({ detail }) => asked.push(detail) > 0 },
    });
    expect(a.ran).toEqual(Array(count).fill({ n: 1 }));
    expect(asked).toEqual(a.ran);
    expect(result.text).toBe(count ? 'Done.' : text);
  });

  test('a written call in a reply that was cut does not run', async () => {
    const a = tool('a');
    const result = await run([{ text: written, stop: 'length' }], { tools: [a] });
    expect([result.outcome, a.ran]).toEqual(['unfinished', []]);
  });

  test('a flood is cut and a failure is a result', async () => {
    const tools = [tool('a', { run: async () => '😀'.repeat(1e6) }), tool('b', { run: () => Promise.reject('no') })];
    const result = await run([calls(call('a'), call('b'))], { tools });
    expect(result.statuses).toEqual(['done', 'failed']);
    expect(result.messages[1].content.length).toBeLessThanOrEqual(24_000);
    expect(result.messages[1].content.isWellFormed()).toBe(true);
  });
});

describe('the gate', () => {
  test('a yes covers one call, a refusal goes on, and a cancel ends the run', async () => {
    const a = tool('a');
    const answers = [true, false, 'yes', 'cancel'];
    const result = await run([calls(call('a'), call('a')), calls(call('a'), call('a'), call('a'))], {
      tools: [a],
      approval: { approvalGatedTools: ['a'], requestApproval: () => answers.shift() },
    });
    expect(result.statuses).toEqual(['done', 'refused', 'refused', 'cancelled', 'cancelled']);
    expect([result.outcome, a.ran.length]).toEqual(['cancelled', 1]);
  });

  test.each([undefined, () => Promise.reject(new Error('broken'))])('it fails closed: %s', async (requestApproval) => {
    const a = tool('a', { mustAsk: 'a secret' });
    const result = await run([calls(call('a'))], { tools: [a], approval: { requestApproval } });
    expect([result.outcome, result.messages[1].isError, a.ran]).toEqual(['done', true, []]);
  });
});

describe('endings', () => {
  test.each([
    ['an approval', ['a'], 'cancelled'],
    ['a tool that ignores it', [], 'interrupted'],
  ])('an abort during %s leaves every call with a result', async (_, approvalGatedTools, status) => {
    const controller = new AbortController();
    const hang = () => new Promise(() => controller.abort());
    const result = await run([calls(call('a'), call('b'))], {
      tools: [tool('a', { run: hang }), tool('b')],
      signal: controller.signal,
      approval: { approvalGatedTools, requestApproval: hang },
    });
    expect([result.outcome, ...result.statuses]).toEqual(['cancelled', status, 'cancelled']);
  });

  test.each(['length', 'refused', 'incomplete', 'end'])('a reply that stops at %s runs nothing', async (stop) => {
    const a = tool('a');
    expect(await run([{ ...calls(call('a')), stop }], { tools: [a] })).toMatchObject({ outcome: 'unfinished', stop });
    expect(a.ran).toEqual([]);
  });

  test('the step limit is reported', async () => {
    const result = await run(() => calls(call('a')), { tools: [tool('a')], maxSteps: 3 });
    expect([result.outcome, result.requests.length]).toEqual(['step-limit', 3]);
  });
});

describe('history', () => {
  const reading = { tools: [tool('a', { run: async () => 'x'.repeat(3000) })], maxSteps: 200 };

  test('a call left without a result gets one', async () => {
    const messages = [
      { role: 'assistant', content: '', toolCalls: [call('a')] },
      { role: 'user', content: 'go on' },
    ];
    const { requests } = await run([], { messages });
    expect(requests[0].messages[1]).toMatchObject({ role: 'tool', callId: 'a', isError: true });
  });

  test('a long run stays inside the context and keeps its task and latest result', async () => {
    const result = await run(() => calls(call('a')), { ...reading, traits: { contextTokens: 8000 } });
    for (const { messages } of result.requests.slice(1)) {
      expect(countTokens(messages)).toBeLessThan(7000);
      expect(messages).toContainEqual({ role: 'user', content: 'the task' });
      expect(messages.at(-1).content).toHaveLength(3000);
    }
    expect(result.events.some((event) => event.type === 'compacted')).toBe(true);
    expect(result.messages).toHaveLength(400);
  });

  test('a model that holds less than it said gets a shorter history', async () => {
    const result = await run((request, step) => {
      if (countTokens(request.messages) > 5000) throw new ModelError('too-large', 'too long');
      return step < 20 ? calls(call('a')) : undefined;
    }, reading);
    expect(result.outcome).toBe('done');
  });
});

test('a model without tools calls them through constrained JSON', async () => {
  const a = tool('a');
  const script = [{ text: '{"next":{"tool":"a","arguments":{"n":1}}}' }, { text: '{"next":{"answer":"One."}}' }];
  const result = await run(script, { tools: [a], traits: { tools: false } });
  expect([result.outcome, result.text, a.ran]).toEqual(['done', 'One.', [{ n: 1 }]]);
  expect(result.requests[1].tools).toBeUndefined();
  expect(result.requests[1].schema.properties.next.anyOf).toHaveLength(2);
  expect(result.requests[1].messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'user']);
  expect((await run([{ text: 'Sure!' }], { tools: [a], traits: { tools: false } })).outcome).toBe('unfinished');
});
