import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { transportFor } from '../packages/casd/src/net/transport.ts';
import { RemoteModel, WIRES } from '../packages/kas/src/model/index.ts';
import { answerOf, startProvider, TEST_KEY } from './support/scripted-provider.ts';
import { WIRE_FORMATS } from './support/wire-formats.ts';

const WEATHER = { name: 'weather', description: 'The forecast', parameters: { type: 'object', properties: {} } };
const NOW = { 'retry-after': '0' };

const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 5 });

let provider: Awaited<ReturnType<typeof startProvider>>;
beforeEach(async () => {
  provider = await startProvider();
});
afterEach(() => provider.close());

const TRANSPORTS = { fetch: undefined, "the daemon's transport": transportFor({}) };
const WAYS = WIRES.flatMap((wire) => Object.keys(TRANSPORTS).map((way) => [wire, way] as const));

describe.each(WAYS)('the %s adapter, over %s', (wire, way) => {
  let seen: { text: string; thinking: string; notices: string[] };

  function ask(request = {}, endpoint = {}) {
    seen = { text: '', thinking: '', notices: [] };
    const settings = { provider: 'acme', wire, baseURL: provider.url, apiKey: TEST_KEY, keyName: 'ACME_KEY' };
    return new RemoteModel({ ...settings, transport: TRANSPORTS[way], ...endpoint }, 'model-1').generate({
      system: 'Be brief.',
      messages: [{ role: 'user', content: 'Hello' }],
      onDelta: ({ type, text }) => {
        seen[type] += text;
      },
      onNotice: (notice) => notice.startsWith('Waiting') || seen.notices.push(notice),
      ...request,
    });
  }
  const failure = (fault, words = '') => ({ name: 'ModelError', fault, message: expect.stringContaining(words) });

  describe('replies', () => {
    test('carry text, thinking and usage, after one request', async () => {
      provider.reply({ text: 'Grüße, 世界 🌍\n', thinking: 'Hmm.', usage: { input: 30, output: 7, cached: 20 } });
      const usage = { inputTokens: 30, outputTokens: 7, cachedTokens: wire === 'ollama' ? 0 : 20 };
      expect(await ask()).toEqual({ text: 'Grüße, 世界 🌍\n', thinking: 'Hmm.', toolCalls: [], stop: 'end', usage });
      expect(seen).toEqual({ text: 'Grüße, 世界 🌍\n', thinking: 'Hmm.', notices: [] });
      expect(provider.requests).toMatchObject([
        { wire, model: 'model-1', system: 'Be brief.', messages: [{ role: 'user', content: 'Hello' }] },
      ]);
      expect(provider.requests[0].headers.authorization).toBe(`Bearer ${TEST_KEY}`);
      expect(provider.otherRequests).toEqual([]);
    });

    test('hide a leading think block and keep a later tag', async () => {
      provider.reply({ chunks: ['<th', 'ink>plan</thi', 'nk>\n\nUse <think> here.'] });
      expect(await ask()).toMatchObject({ text: 'Use <think> here.', thinking: 'plan' });
      expect(seen.text).toBe('Use <think> here.');
    });

    test('never hand out half a character', async () => {
      const deltas = [];
      const hold = { after: 1, until: until(() => deltas.length > 0) };
      provider.reply({ chunks: ['a\ud83c', '\udf0d'], hold });
      await ask({ onDelta: ({ text }) => deltas.push(text) });
      expect(deltas).toEqual(['a', '🌍']);
    });

    test.each([
      ['length', 'length'],
      ['refused', 'refused'],
      ['pause_turn', 'incomplete'],
    ])('that stop for %s are %s, and hold no calls', async (given, stop) => {
      provider.reply({ text: 'Half', stop: given, toolCalls: [{ name: 'weather', arguments: '{"city":"Os' }] });
      expect(await ask({ tools: [WEATHER] })).toMatchObject({ text: 'Half', stop, toolCalls: [] });
    });

    test('are complete at the end marker, even if the server keeps the stream open', async () => {
      const body = new ReadableStream({ start: (stream) => stream.enqueue(bytesOf({ text: 'Done' })) });
      const fetch = async (_url, { signal }) => new Response(body.pipeThrough(new TransformStream(), { signal }));
      expect(await ask({}, { fetch, transport: undefined })).toMatchObject({ text: 'Done', stop: 'end' });
    });
  });

  describe('tools', () => {
    test('are called by their real names, and their results go back', async () => {
      const names = ['files.read', 'files_read', 'x'.repeat(100), `${'x'.repeat(100)}y`];
      const tools = names.map((name) => ({ ...WEATHER, name }));
      provider.respond((request) => ({
        text: 'Looking.',
        thinking: 'I need data.',
        toolCalls: request.tools.map(({ name }, index) => ({ name, arguments: { index } })),
      }));
      const { text, stop, toolCalls, providerState } = await ask({ tools });
      expect(stop).toBe('tools');
      expect(toolCalls).toMatchObject(names.map((name, index) => ({ name, arguments: `{"index":${index}}` })));
      expect(new Set(toolCalls.map(({ id }) => id)).size).toBe(4);
      const wireNames = provider.requests[0].tools.map(({ name }) => name);
      for (const name of wireNames) expect(name).toMatch(/^[\w-]{1,64}$/);

      const results = toolCalls.map(({ id, name }) => ({ role: 'tool', callId: id, name, content: name }));
      const answer = { role: 'assistant', content: text, toolCalls, providerState };
      await ask({ tools, messages: [{ role: 'user', content: 'Hello' }, answer, ...results] });
      expect(provider.requests[1].messages.slice(1)).toEqual([
        {
          role: 'assistant',
          content: text,
          toolCalls: wireNames.map((name, index) => ({ name, arguments: { index } })),
        },
        ...names.map((content) => ({ role: 'tool', content })),
      ]);
      const signsThinking = wire === 'anthropic' || wire === 'responses';
      expect(JSON.stringify(provider.requests[1].body).includes('"signed"')).toBe(signsThinking);
    });

    test("with malformed arguments, or another model's state, do not spoil the next request", async () => {
      provider.reply('Sorry.');
      const toolCalls = [{ id: 'a.1', name: 'weather', arguments: '{"city":' }];
      const providerState = { owner: 'another', items: [{ type: 'thinking', signature: 'foreign' }] };
      const result = { role: 'tool', callId: 'a.1', name: 'weather', content: 'Bad JSON', isError: true };
      await ask({ tools: [WEATHER], messages: [{ role: 'assistant', content: '', toolCalls, providerState }, result] });
      expect(provider.requests[0].messages[0].toolCalls).toEqual([{ name: 'weather', arguments: {} }]);
      expect(JSON.stringify(provider.requests[0].body)).not.toContain('foreign');
    });

    test('are left out for a server that has none only if they are optional', async () => {
      provider.respond(({ tools }) => (tools.length ? { status: 400, text: 'model-1 does not support tools' } : 'Hi'));
      expect(await ask({ tools: [WEATHER], toolsOptional: true })).toMatchObject({ text: 'Hi' });
      await ask({ tools: [WEATHER], toolsOptional: true });
      expect(provider.requests).toHaveLength(3);
      await expect(ask({ tools: [WEATHER] })).rejects.toMatchObject(failure('rejected', 'does not support tools'));
    });
  });

  test('a schema goes in the request, or else in the prompt', async () => {
    const schema = { type: 'object', properties: { verdict: { type: 'string' } } };
    provider.reply({ status: 400, text: 'json_schema is not supported with streaming' }, '{}');
    await ask({ schema });
    const [first, second] = provider.requests;
    expect(JSON.stringify(first.body)).toContain('"verdict"');
    expect(first.system).toBe('Be brief.');
    expect(second.system).toContain(JSON.stringify(schema));
  });

  function bytesOf(script) {
    const { opening, text, closing } = WIRE_FORMATS[wire].frames(answerOf(script), {});
    return Buffer.from([...opening, ...text, ...closing].join(''));
  }

  describe('a stream', () => {
    const script = { chunks: ['世界', ' 🌍'], toolCalls: [{ name: 'weather', arguments: { city: 'Oslo' } }] };
    const whole = { text: '世界 🌍', stop: 'tools', toolCalls: [{ name: 'weather', arguments: '{"city":"Oslo"}' }] };
    const bytes = bytesOf(script);
    const replay = (...pieces) =>
      ask({}, { fetch: async () => new Response(ReadableStream.from(pieces)), transport: undefined });

    test('cut at any byte is an error until its end marker is whole', async () => {
      const marker = { anthropic: 'message_stop"', responses: 'completed"', chat: ':"tool_calls"', ollama: 'true' }[
        wire
      ];
      const markerEnd = bytes.indexOf('\n', bytes.lastIndexOf(marker));
      for (let at = 0; at <= bytes.length; at++) {
        const outcome = await replay(bytes.subarray(0, at)).catch((error) => error);
        expect(outcome, `cut at ${at}`).toMatchObject(at < markerEnd ? failure('cut') : whole);
        expect(whole.text.startsWith(seen.text)).toBe(true);
      }
    });

    test('split at any byte, or with CRLF line ends, gives the same reply', async () => {
      for (let at = 1; at < bytes.length; at++) {
        expect(await replay(bytes.subarray(0, at), bytes.subarray(at)), `split at ${at}`).toMatchObject(whole);
      }
      const crlf = Buffer.from(bytes.toString().replaceAll('\n', '\r\n'));
      expect(await replay(...[...crlf].map((byte) => Uint8Array.of(byte)))).toMatchObject(whole);
    });

    test('with a damaged piece is an error, not a reply with a gap', async () => {
      const damaged = Buffer.from(bytes.toString().replace('世界"', '世界'));
      await expect(replay(damaged)).rejects.toMatchObject(failure('cut'));
    });

    test.each([
      ['close', 'broke off'],
      ['reset', 'broke off'],
      ['error-event', 'overloaded'],
    ])('that ends in a %s fails, keeps what came, and is not repeated', async (fault, words) => {
      provider.respond(() => ({
        text: 'Half a',
        fault,
        hold: { after: 2, until: until(() => seen.text === 'Half a') },
      }));
      await expect(ask()).rejects.toMatchObject(failure('cut', words));
      expect(provider.requests).toHaveLength(1);
    });

    test('that stalls meets the idle limit, before or after it begins', async () => {
      provider.reply({ text: 'Half', fault: 'stall' });
      provider.respond(() => new Promise(() => {}));
      await expect(ask({}, { idleTimeoutMs: 100 })).rejects.toMatchObject(failure('cut', 'CAS_IDLE_TIMEOUT'));
      await expect(ask({}, { idleTimeoutMs: 100 })).rejects.toMatchObject(failure('cut', 'CAS_IDLE_TIMEOUT'));
    });

    test('that is aborted rejects with the reason, and hangs up', async () => {
      const controller = new AbortController();
      const reason = new Error('Cancelled');
      provider.reply({ text: 'Half', fault: 'stall' });
      await expect(ask({ signal: controller.signal, onDelta: () => controller.abort(reason) })).rejects.toBe(reason);
      await expect.poll(() => provider.requests[0].aborted).toBe(true);
    });

    test('that is a web page is no reply', async () => {
      provider.reply({ raw: '<html>\nSign in</html>', headers: { 'content-type': 'text/html' } });
      await expect(ask()).rejects.toMatchObject(failure('rejected', 'Check the address'));
    });
  });

  describe('failures', () => {
    test('that pass are retried, with a notice', async () => {
      provider.reply({ status: 429, headers: NOW }, { status: 503, headers: NOW }, 'At last');
      expect(await ask()).toMatchObject({ text: 'At last' });
      expect(seen.notices).toEqual([expect.stringContaining('rate'), expect.stringContaining('503')]);
    });

    test('of a kept connection are retried at once and in silence', async () => {
      provider.reply('One', { fault: 'drop' }, 'Two');
      await ask();
      expect(await ask()).toMatchObject({ text: 'Two' });
      expect(seen.notices).toEqual([]);
    });

    test('do not keep an aborted request waiting', async () => {
      const controller = new AbortController();
      provider.reply({ status: 429, headers: { 'retry-after': '30' } });
      let outcome: unknown;
      ask({ signal: controller.signal, onNotice: () => setTimeout(() => controller.abort('stop')) }).catch((error) => {
        outcome = error;
      });
      await expect.poll(() => outcome).toBe('stop');
    });

    test.each([
      [{ status: 401 }, 'unauthorized', 'Check ACME_KEY', 1],
      [{ status: 429, headers: NOW }, 'rate-limited', 'Try again', 3],
      [{ status: 429, headers: { 'retry-after': '3600' } }, 'rate-limited', 'in 3600 s', 1],
      [{ status: 429, text: 'insufficient_quota' }, 'rate-limited', 'billing', 1],
      [{ status: 400, text: 'prompt is too long: 300000 tokens' }, 'too-large', 'Send less', 1],
      [{ status: 400, text: 'No\u001b[2J\nway' }, 'rejected', '(400: No [2J way)', 1],
      [{ status: 404, text: 'model "model-1" not found' }, 'unknown-model', 'scripted-large, scripted-small', 1],
      [{ status: 404, raw: '404 page not found' }, 'rejected', 'Check the address', 1],
      [{ status: 502, raw: '<html>Bad gateway', headers: NOW }, 'server', 'acme failed (502)', 3],
    ])('such as %j are named', async (script, fault, words, attempts) => {
      provider.respond(() => script);
      await expect(ask()).rejects.toMatchObject(failure(fault, words));
      expect(provider.requests).toHaveLength(attempts);
    });

    test('to connect name the address', async () => {
      await provider.close();
      await expect(ask()).rejects.toMatchObject(failure('unreachable', provider.url));
    });

    test('never hold the key', async () => {
      const echo = `Bad key ${TEST_KEY}`;
      provider.reply({ status: 401, text: echo }, { raw: WIRE_FORMATS[wire].errorFrame(echo) });
      for (const error of [await ask().catch((e) => e), await ask().catch((e) => e)]) {
        expect(error.message).toContain('Bad key [key]');
        expect(error.cause).toBeUndefined();
      }
    });
  });

  test('a compressed answer is read', async () => {
    const frames = WIRE_FORMATS[wire].frames(answerOf({ text: 'Hello there' }), {});
    provider.reply({ raw: gzipSync(Object.values(frames).flat().join('')), headers: { 'content-encoding': 'gzip' } });
    expect(await ask()).toMatchObject({ text: 'Hello there', stop: 'end' });
  });

  test('the key does not follow a redirect to another origin', async () => {
    const other = await startProvider();
    provider.reply({ status: 307, headers: { location: other.url + WIRE_FORMATS[wire].path } });
    const refusal = await ask().catch((error) => error.message);
    await other.close();
    if (wire !== 'ollama') expect(refusal).toContain('It redirects');
    expect(other.requests).toHaveLength(1);
    expect(JSON.stringify(other.requests)).not.toContain(TEST_KEY);
  });
});

describe('an OpenAI-compatible server', () => {
  const answer = { choices: [{ delta: { content: 'Hi' }, finish_reason: 'stop' }] };
  function receive(raw) {
    provider.reply({ raw });
    const endpoint = { provider: 'acme', wire: 'chat', baseURL: provider.url, apiKey: TEST_KEY } as const;
    return new RemoteModel(endpoint, 'm').generate({ system: '', messages: [{ role: 'user', content: 'Hello' }] });
  }

  test.each([
    `data: ${JSON.stringify(answer)}`,
    JSON.stringify({ choices: [{ message: { content: 'Hi' }, finish_reason: 'eos_token' }] }, null, 2),
  ])('may send as little as %j', async (raw) => {
    expect(await receive(raw)).toMatchObject({ text: 'Hi', stop: 'end' });
  });

  test.each([
    [{ x_groq: { error: 'over_capacity' } }, 'cut'],
    [{ system_fingerprint: 'fp_ollama', usage: { prompt_tokens: 4096 } }, 'too-large'],
  ])('that adds %j has not succeeded', async (fields, fault) => {
    await expect(receive(`data: ${JSON.stringify({ ...answer, ...fields })}\n\n`)).rejects.toMatchObject({ fault });
  });
});
