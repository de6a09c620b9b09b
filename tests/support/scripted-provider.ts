import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { listenOnLoopback } from './loopback.ts';
import type { Json, Script, SeenRequest } from './script.ts';
import { type Answer, WIRE_FORMATS, type WireFormat, type WireName } from './wire-formats.ts';

export type { Script, SeenRequest };
export type Responder = (request: SeenRequest) => string | Script | Promise<string | Script>;
export type ProviderName = 'openai' | 'responses' | 'anthropic' | 'ollama' | 'groq' | 'openrouter';

export const TEST_KEY = 'scripted-key-0123456789';

export interface ProviderOptions {
  /** Serves HTTPS with this key and certificate. */
  tls?: { key: string; cert: string; ecdhCurve?: string };
}

/** A model provider on loopback that speaks four real wire formats, told apart by path, and says what it is told to. */
export class ScriptedProvider {
  url = '';
  readonly requests: SeenRequest[] = [];
  /** Requests that ask for no reply, such as `GET /v1/models`. */
  readonly otherRequests: { method: string; path: string; body: Json }[] = [];
  /** How many connections have been opened. */
  connections = 0;
  /** Whether a hosted format without a key gets a 401. */
  needsKey = true;
  /** The models that it lists. */
  models = ['scripted-large', 'scripted-small'];
  /** Ollama's description of any model; null makes `/api/show` a 404. */
  show: object | null = {
    capabilities: ['completion', 'tools'],
    model_info: { 'general.architecture': 'llama', 'general.parameter_count': 7e10, 'llama.context_length': 131_072 },
  };
  readonly #server: Server;
  readonly #scheme: string;
  readonly #queue: (string | Script)[] = [];
  #responder: Responder = () => ({ status: 400, text: 'The scripted provider has no reply left.' });

  constructor({ tls }: ProviderOptions) {
    this.#server = tls ? createTlsServer(tls) : createServer();
    this.#scheme = tls ? 'https' : 'http';
    this.#server.keepAliveTimeout = 0;
    this.#server.on('connection', () => this.connections++);
    this.#server.on('request', (request, response) => {
      this.#serve(request, response).catch((error) => {
        if (!request.destroyed || request.complete) console.error('The scripted provider failed:', error);
        response.destroy();
      });
    });
  }

  /** Variables that point CAS here, as an OpenAI-compatible server. */
  get env(): Record<string, string> {
    return this.envFor('openai');
  }

  /** Every provider's address leads here, so that no test can reach a real one. */
  envFor(name: ProviderName): Record<string, string> {
    const provider = name === 'responses' ? 'openai' : name;
    return {
      CAS_PROVIDER: provider,
      ...(name === 'responses' && { CAS_OPENAI_API: 'responses' }),
      ...(name !== 'ollama' && { [`${provider.toUpperCase()}_API_KEY`]: TEST_KEY }),
      OPENAI_BASE_URL: `${this.url}/v1`,
      ANTHROPIC_BASE_URL: this.url,
      GROQ_BASE_URL: this.url,
      OPENROUTER_BASE_URL: `${this.url}/api/v1`,
      OLLAMA_HOST: this.url,
    };
  }

  /** Queues one reply for each of the next requests. */
  reply(...scripts: (string | Script)[]): void {
    this.#queue.push(...scripts);
  }

  /** Answers whenever the queue is empty. */
  respond(responder: Responder): void {
    this.#responder = responder;
  }

  async listen(): Promise<void> {
    const port = await listenOnLoopback(this.#server);
    this.url = `${this.#scheme}://127.0.0.1:${port}`;
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname: path } = new URL(request.url ?? '/', this.url);
    const body = JSON.parse((await readText(request)) || '{}');
    const wire = (Object.keys(WIRE_FORMATS) as WireName[]).find((name) => path.endsWith(WIRE_FORMATS[name].path));
    if (!wire || body.messages?.length === 0) {
      this.otherRequests.push({ method: request.method ?? '', path, body });
      const answer = wire ? { done: true, done_reason: 'load' } : this.#describe(path);
      return sendJson(response, answer ? 200 : 404, answer ?? { error: 'not found' });
    }
    const format = WIRE_FORMATS[wire];
    const told = format.read(body);
    const prompt = [told.system, ...told.messages.map((message) => message.content)].join('\n');
    const { headers } = request;
    const seen: SeenRequest = { wire, path, model: body.model, ...told, prompt, headers, body, aborted: false };
    const number = this.requests.push(seen);
    response.on('close', () => {
      seen.aborted = !response.writableEnded;
    });
    if (wire !== 'ollama' && !headers.authorization && !headers['x-api-key'] && this.needsKey) {
      return sendJson(response, 401, format.errorBody('No API key was provided.'));
    }
    const script = this.#queue.shift() ?? (await this.#responder(seen));
    await play(typeof script === 'string' ? { text: script } : script, format, body, number, response);
  }

  #describe(path: string): object | null {
    if (path.endsWith('/models')) return { object: 'list', data: this.models.map((id) => ({ id })), has_more: false };
    if (path === '/api/tags') return { models: this.models.map((name) => ({ name, model: name })) };
    return path === '/api/show' ? this.show : null;
  }
}

export async function startProvider(options: ProviderOptions = {}): Promise<ScriptedProvider> {
  const provider = new ScriptedProvider(options);
  await provider.listen();
  return provider;
}

/** Fills in what a script leaves out. `number` keeps call ids apart from those of earlier replies. */
export function answerOf(script: Script, number = 1): Answer {
  const chunks = script.chunks ?? script.text?.match(/\s*\S+|\s+/g) ?? [];
  const calls = (script.toolCalls ?? []).map(({ id, name, arguments: given }, index) => ({
    id: id ?? `call_${number}_${index}`,
    name,
    json: typeof given === 'string' ? given : JSON.stringify(given),
  }));
  return {
    chunks,
    thinking: script.thinking,
    calls,
    stop: script.stop ?? (calls.length > 0 ? 'tools' : 'end'),
    usage: { input: 10, output: chunks.length, cached: 0, ...script.usage },
  };
}

async function play(
  script: Script,
  format: WireFormat,
  body: Json,
  number: number,
  response: ServerResponse,
): Promise<void> {
  const { status = 200, headers, fault, hold, intervalMs, raw } = script;
  if (fault === 'drop') return void response.destroy();
  if (status !== 200 && raw === undefined) {
    return sendJson(response, status, format.errorBody(script.text ?? 'Scripted failure.'), headers);
  }
  response.writeHead(status, { 'content-type': format.contentType, ...headers });
  if (raw !== undefined) return void response.end(raw);

  const { opening, text, closing } = format.frames(answerOf(script, number), body);
  sendChunk(response, opening.join(''));
  for (const [index, frame] of text.entries()) {
    if (index === hold?.after) await hold.until;
    if (intervalMs && index > 0) await sleep(intervalMs);
    if (response.destroyed) return;
    sendChunk(response, frame);
  }
  if (hold && hold.after >= text.length) await hold.until;

  if (fault === 'reset') response.write('\n', () => response.destroy());
  else if (fault === 'close') response.end();
  else if (fault === 'error-event') response.end(format.errorFrame('The model is overloaded.'));
  else if (fault !== 'stall') response.end(closing.join(''));
}

/** A provider sends an HTTP chunk for each frame. Node would join those of one tick, so only the socket may. */
function sendChunk(response: ServerResponse, frame: string): void {
  const { socket } = response;
  if (socket && !socket.writableCorked) {
    socket.cork();
    process.nextTick(() => socket.uncork());
  }
  response.cork();
  response.write(frame);
  response.uncork();
}

function sendJson(response: ServerResponse, status: number, body: object, headers?: Record<string, string>): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}
