import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ConfigFile } from '../packages/casd/src/config/index.ts';
import { fetchFor } from '../packages/casd/src/net/connections.ts';
import { costOf, Providers } from '../packages/casd/src/providers/index.ts';
import { type ScriptedProvider, startProvider, TEST_KEY } from './support/scripted-provider.ts';

let server: ScriptedProvider;
let config: ConfigFile;
let providers: Providers;

beforeEach(async () => {
  server = await startProvider();
  server.respond(() => 'Hi');
  config = new ConfigFile(join(mkdtempSync(join(tmpdir(), 'cas-config-')), 'config.toml'));
  providers = new Providers(config, join(config.path, '..'));
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await Promise.all([providers.close(), server.close()]);
  rmSync(join(config.path, '..'), { recursive: true });
});

async function ask(env, choice = {}) {
  const signal = new AbortController().signal;
  const model = await providers.modelFor({ cwd: '/', env }, { purpose: 'code', signal, notice() {}, ...choice });
  await model.generate({ system: '', messages: [{ role: 'user', content: 'Hello' }] });
  return server.requests.at(-1);
}

test.each([
  ['openai', '/v1/chat/completions'],
  ['responses', '/v1/responses'],
  ['anthropic', '/v1/messages'],
  ['groq', '/openai/v1/chat/completions'],
  ['openrouter', '/api/v1/chat/completions'],
])("%s is asked at %s, with nothing from the daemon's environment", async (name, path) => {
  vi.stubEnv('OPENAI_ORG_ID', 'leak');
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'X-Secret: leak');
  vi.stubEnv('ANTHROPIC_CUSTOM_HEADERS', 'X-Secret: leak');
  const request = await ask(server.envFor(name));
  expect(request).toMatchObject({ path, headers: { authorization: `Bearer ${TEST_KEY}` } });
  expect(JSON.stringify(request)).not.toContain('leak');
  expect(server.otherRequests).toEqual([]);
});

test('the model comes from the flag, then variables, then the config', async () => {
  writeFileSync(config.path, '\ufeffprovider = "OpenAI"\r\nmodel = "general"\r\n[models]\r\ncode = "typed"\r\n');
  const env = { ...server.env, CAS_MODEL: 'any', CAS_MODEL_CODE: 'code' };
  expect((await ask(env, { model: 'flag' })).model).toBe('flag');
  expect((await ask(env)).model).toBe('code');
  expect((await ask(env, { purpose: 'chat' })).model).toBe('any');
  expect((await ask(server.env)).model).toBe('typed');
  expect((await ask(server.env, { purpose: 'chat' })).model).toBe('general');
  expect((await ask(server.envFor('groq'))).model).toBe('openai/gpt-oss-120b');
});

test('a named endpoint uses its own key, and says when that is missing', async () => {
  writeFileSync(config.path, `[providers.lab]\nbase_url = "${server.url}/v1"\napi_key_env = "LAB_KEY"\nmodel = "m"`);
  const env = { ...server.env, CAS_PROVIDER: 'lab' };
  expect(config.namedVariables()).toEqual(['LAB_KEY']);
  expect((await ask({ ...env, LAB_KEY: 'own\n' })).headers.authorization).toBe('Bearer own');
  await expect(ask(env)).rejects.toThrow('LAB_KEY is not set');
});

test.each([
  ['# Mine\r\n\r\nmodle = "x"\r\n', 'line 3: "modle" is not a setting'],
  ['model = "x"\nprovider = openai', 'line 2: not valid TOML'],
  ['[providers.a]\nmodel = [\n"x"]', 'line 2: "providers.a.model" must be text'],
  ['[providers.a]\napi_key_env = "sk-secret"', 'line 2: "providers.a.api_key_env" must be the name'],
])('the mistake in %j is named', (text, words) => {
  writeFileSync(config.path, text);
  expect(() => config.read()).toThrow(words);
  expect(config.namedVariables()).toEqual([]);
});

test.each([
  ['openai', 'max_completion_tokens'],
  ['responses', 'max_output_tokens'],
  ['anthropic', 'max_tokens'],
  ['groq', 'max_tokens'],
  ['ollama', 'num_predict'],
])('max_output_tokens reaches %s', async (name, field) => {
  writeFileSync(config.path, 'max_output_tokens = 777');
  expect(JSON.stringify((await ask(server.envFor(name))).body)).toContain(`"${field}":777`);
});

test("a reply from Ollama's OpenAI-style API fails if old messages were dropped from its prompt", async () => {
  const choice = { purpose: 'chat', signal: new AbortController().signal };
  const model = await providers.modelFor({ cwd: '/', env: server.env }, choice);
  const generate = (prompt_tokens) => {
    const choices = [{ delta: { content: 'Hi' }, finish_reason: 'stop' }];
    server.reply({
      raw: `data: ${JSON.stringify({ choices, system_fingerprint: 'fp_ollama', usage: { prompt_tokens } })}\n\n`,
    });
    return model.generate({ system: '', messages: Array(6).fill({ role: 'user', content: 'word '.repeat(1000) }) });
  };
  await expect(generate(6030)).resolves.toMatchObject({ text: 'Hi' });
  await expect(generate(4020)).rejects.toThrow('read only 4020 tokens');
});

test('Ollama is loaded and asked with the same context, and told not to cut', async () => {
  const env = server.envFor('ollama');
  const settings = { options: { num_ctx: 32_768 }, truncate: false, shift: false };
  await providers.warm({ cwd: '/', env }, 'code');
  expect((await ask(env)).body).toMatchObject(settings);
  expect(server.otherRequests).toMatchObject([{ path: '/api/show' }, { path: '/api/chat', body: settings }]);
  server.show = null;
  expect((await ask(env, { model: 'undescribed' })).body).toMatchObject(settings);
});

test('a warm connection is opened once, and used', async () => {
  await providers.warm({ cwd: '/', env: server.env }, 'code');
  await providers.warm({ cwd: '/', env: server.env }, 'code');
  await ask(server.env);
  expect(server.otherRequests).toHaveLength(1);
  expect(server.connections).toBe(1);
});

test('a proxy carries requests to other hosts, but not those to this machine', async () => {
  const proxy = await startProvider();
  const env = { ...server.env, HTTP_PROXY: proxy.url };
  await ask(env);
  expect(proxy.connections).toBe(0);
  const response = await fetchFor(env)('http://models.invalid/v1/models');
  expect(await response.text()).toContain('scripted-large');
  await proxy.close();
});

test('a proxy that hangs up is reported, not called again and again', async () => {
  const reaching = fetchFor({ HTTPS_PROXY: server.url })('https://models.invalid');
  await expect(reaching).rejects.toMatchObject({ cause: { message: expect.stringContaining('the proxy failed') } });
  expect(server.connections).toBe(1);
});

test('a cost is given only where a price is known', async () => {
  const usage = { inputTokens: 100_000, outputTokens: 0, cachedTokens: 0 };
  expect(await costOf('anthropic', 'claude-haiku-4-5', usage)).toBeCloseTo(0.1);
  expect(await costOf('anthropic', 'unheard-of', usage)).toBeNull();
  expect(await costOf('ollama', 'claude-haiku-4-5', usage)).toBeNull();
});
