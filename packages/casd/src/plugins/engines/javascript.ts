import { MB } from '@cas/protocol';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSHandle, RELEASE_SYNC } from 'quickjs-emscripten';
import { LIMIT_MB, LIMIT_MS } from '../exchange.ts';
import type { Fault, OpenEngine } from './engine.ts';

const PAGES_PER_MB = 16;
const FILE = 'plugin.js';

const PRELUDE = `(host) => {
  const { parse, stringify } = JSON;
  const handlers = [];
  const ask = (...request) => {
    const answer = host(stringify(request));
    if (typeof answer === 'string') return answer;
    const { value, error } = parse(answer.json);
    if (error) throw new Error(error);
    return value;
  };
  const text = (value, what) => {
    if (typeof value === 'string' || typeof value === 'number') return String(value);
    throw new TypeError(what + ' must be a string');
  };
  const tab = (fields) =>
    fields ? Object.defineProperty(fields, 'content', { enumerable: true, get: () => ask('content', fields.id) }) : null;
  globalThis.cas = {
    command(name, description, handler) {
      if (typeof description === 'function') [description, handler] = ['', description];
      if (typeof handler !== 'function') throw new TypeError('cas.command: the handler must be a function');
      const line = /${FILE}:(\\d+)/.exec(new Error().stack)?.[1] ?? '';
      ask('command', text(name, 'cas.command: the name'), text(description, 'cas.command: the description'), line);
      handlers.push(handler);
    },
    reply: (reply) => ask('reply', text(reply, 'cas.reply: the reply')),
    workspaces: () => ask('workspaces').map(tab),
    active: () => tab(ask('active')),
    create: ({ title = '', type = '', content } = {}) =>
      tab(ask('create', text(title, 'cas.create: the title'), String(type), text(content, 'cas.create: the content'))),
    update: (target, content) => ask('update', String(target?.id ?? target), text(content, 'cas.update: the content')),
  };
  const log = (...values) => ask('log', values.map((value) => (typeof value === 'object' ? stringify(value) : String(value))).join(' '));
  globalThis.console = { log, info: log, warn: log, error: log };
  return async (request) => {
    const [handler, argument] = parse(request);
    const reply = await handlers[handler](argument);
    if (typeof reply === 'string') ask('reply', reply);
  };
}`;

/** The engine notes its place only at an expression, so a loop that has none is blamed on the code before it. */
function lineOfLoop(text: string, line: number): number {
  const [blamed = '', ...later] = text.split('\n').slice(line - 1);
  const next = later.findIndex((code) => !/^\s*(?:$|\/[/*]|\*|(?:const|let|var|try)\b[^(]*$)/.test(code));
  const isLoop = (code = ''): boolean => /\b(?:for|while)\s*\(/.test(code);
  return !isLoop(blamed) && isLoop(later[next]) ? line + next + 1 : line;
}

/** A thrown string has no stack. Its line is that of the one `throw` whose text it starts with. */
function lineOfThrow(text: string, thrown: string): number | undefined {
  const lines = text.split('\n').flatMap((code, index) => {
    const start = /\bthrow\s*['"`]([^'"`$\\]*)/.exec(code)?.[1];
    return start !== undefined && thrown.startsWith(start) ? index + 1 : [];
  });
  return lines.length === 1 ? lines[0] : undefined;
}

export const openJavaScript: OpenEngine = async ({ text }, host) => {
  // The engine's own memory limit lets some allocations through. A capped memory does not.
  const wasmMemory = new WebAssembly.Memory({ initial: 16 * PAGES_PER_MB, maximum: LIMIT_MB * PAGES_PER_MB });
  const runtime = (await newQuickJSWASMModuleFromVariant(newVariant(RELEASE_SYNC, { wasmMemory }))).newRuntime();
  runtime.setMaxStackSize(256 * 1024);
  const context = runtime.newContext();
  const bridge = context.newFunction('host', (request) => {
    const [operation, ...args] = JSON.parse(context.getString(request)) as [string, ...string[]];
    const answer = host(operation, ...args);
    // As JSON, a long workspace would take several times its size.
    if (typeof answer.value === 'string') return context.newString(answer.value);
    const wrapped = context.newObject();
    context.newString(JSON.stringify(answer)).consume((json) => context.setProp(wrapped, 'json', json));
    return wrapped;
  });
  const prelude = context.unwrapResult(context.evalCode(PRELUDE, 'cas'));
  const invoke = context.unwrapResult(context.callFunction(prelude, context.undefined, bridge));

  let deadline = 0;
  runtime.setInterruptHandler(() => performance.now() > deadline);

  const faultOf = (error: QuickJSHandle): Fault => {
    const isLate = performance.now() > deadline;
    deadline = performance.now() + 50;
    const read = (name: string): string | undefined =>
      context
        .getProp(error, name)
        .consume((value) => (context.typeof(value) === 'string' ? context.getString(value) : undefined));
    const isFull = wasmMemory.buffer.byteLength > 0.75 * LIMIT_MB * MB;
    // With no room left for an error, the engine throws null.
    if (context.sameValue(error, context.null)) return { cause: isFull ? 'memory' : { message: 'it threw null' } };
    const line = Number(new RegExp(`${FILE}:(\\d+)`).exec(read('stack') ?? '')?.[1]) || undefined;
    const message = read('message');
    if (isLate) return { cause: 'time', line: line && lineOfLoop(text, line) };
    if (message === 'out of memory' || (!message && isFull)) return { cause: 'memory', line };
    if (message) return { cause: { message: `${read('name')}: ${message}` }, line };
    const thrown = context.getString(error);
    return { cause: { message: thrown }, line: line ?? lineOfThrow(text, thrown) };
  };

  const settle = (start: () => ReturnType<typeof context.evalCode>): Fault | undefined => {
    deadline = performance.now() + LIMIT_MS;
    const result = start();
    if (result.error) return result.error.consume(faultOf);
    const jobs = runtime.executePendingJobs();
    if (jobs.error) return jobs.error.consume(faultOf);
    return result.value.consume((value) => {
      const state = context.getPromiseState(value);
      if (state.type === 'rejected') return state.error.consume(faultOf);
      if (performance.now() > deadline) return { cause: 'time' };
      if (state.type === 'pending') return { cause: { message: 'it waits for something that can never happen' } };
      return undefined;
    });
  };

  return {
    // The interrupt handler, which knows the line, gets the first chance.
    patienceMs: LIMIT_MS + 200,
    load: () => settle(() => context.evalCode(text, FILE, { type: 'global' })),
    call: (handler, argument) =>
      settle(() =>
        context
          .newString(JSON.stringify([handler, argument]))
          .consume((request) => context.callFunction(invoke, context.undefined, request)),
      ),
  };
};
