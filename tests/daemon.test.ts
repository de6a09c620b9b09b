import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import Sqlite from 'better-sqlite3';
import { describe, expect } from 'vitest';
import { ROOT } from './support/cas.ts';
import { TEST_KEY } from './support/scripted-provider.ts';
import { gate, test } from './support/test.ts';

const WRITE = ['run', 'write a report'];
const STALLED = { chunks: ['# Report\n', 'never sent'], hold: { after: 1, until: new Promise(() => {}) } };

async function startStalled(cas) {
  cas.provider.reply(STALLED);
  const run = cas.start(WRITE);
  await expect.poll(() => run.stdout).toBe('# Report\n');
  return run;
}

describe('starting and stopping', () => {
  test('twenty commands at once start one daemon, in a private home', async ({ cas }) => {
    const daemons = await Promise.all(Array.from({ length: 20 }, () => cas.json(['daemon', 'start'])));
    expect(new Set(daemons.map(({ pid }) => pid))).toEqual(new Set([expect.any(Number)]));
    expect(statSync(cas.home).mode & 0o777).toBe(0o700);
  });

  test('status, restart and stop', async ({ cas }) => {
    expect((await cas.run(['daemon', 'status'])).code).toBe(1);
    const first = await cas.json(['daemon', 'start']);
    expect(await cas.json(['daemon', 'status'])).toMatchObject({ pid: first.pid, version: expect.any(String) });
    expect((await cas.json(['daemon', 'restart'])).pid).not.toBe(first.pid);
    await cas.out(['daemon', 'stop']);
    expect(existsSync(first.socket)).toBe(false);
  });

  test('a long home path is no obstacle, and the daemon leaves when its home is deleted', async ({ cas }) => {
    const env = { ...cas.env, CAS_HOME: join(cas.folder, 'long'.repeat(40)) };
    const client = await cas.connect({ env });
    expect(await cas.json(['ls'], { env })).toEqual([]);
    rmSync(env.CAS_HOME, { recursive: true });
    await client.closed;
  });

  test('a client that has stopped the daemon finds all of the data in one file', async ({ cas }) => {
    const client = await cas.connect();
    await client.call('workspace/create', { title: 'Long', content: 'words '.repeat(500_000) });
    await client.call('daemon/stop', {});
    await client.closed;
    expect(existsSync(join(cas.home, 'cas.db-wal'))).toBe(false);
  });

  test('casd runs in the foreground, alone, and stops cleanly on SIGTERM', async ({ cas }) => {
    const daemon = cas.spawn(join(ROOT, 'casd'), []);
    await expect.poll(() => daemon.stderr).toContain('listening');
    expect(await cas.spawn(join(ROOT, 'casd'), []).done).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('another'),
    });
    const run = await startStalled(cas);
    daemon.child.kill('SIGTERM');
    expect([(await daemon.done).code, (await run.done).code]).toEqual([0, 1]);
    expect(await cas.json(['attach'])).toMatchObject({ status: 'interrupted', draft: { text: '# Report\n' } });
  });

  test('after kill -9 the turn is interrupted, its draft is there, and the next message works', async ({ cas }) => {
    const run = await startStalled(cas);
    const db = new Sqlite(join(cas.home, 'cas.db'), { readonly: true });
    await expect.poll(() => db.prepare('SELECT text FROM drafts').pluck().get()).toBe('# Report\n');
    db.close();
    await cas.killDaemon();
    expect((await run.done).code).toBe(1);
    expect(await cas.run(['attach'])).toMatchObject({ code: 1, stdout: '# Report\n' });
    cas.provider.reply('Fine.');
    expect(await cas.out(['run', '-c', 'how are you?'])).toBe('Fine.');
  });

  test('a daemon of another build is replaced, but only when idle', async ({ cas }) => {
    await startStalled(cas);
    const newer = await cas.connect();
    expect(await newer.call('initialize', { build: 'newer' })).toMatchObject({ retiring: false });
    await cas.out(['cancel']);
    expect(await newer.call('initialize', { build: 'newer' })).toMatchObject({ retiring: true });
    await newer.closed;
    expect(await cas.json(['sessions'])).toMatchObject([{ state: 'cancelled' }]);
  });
});

describe('databases', () => {
  test('--db has its own daemon, and --memory writes nothing', async ({ cas }) => {
    cas.provider.respond(() => 'text');
    expect(await cas.out(['--memory', ...WRITE])).toBe('text');
    expect(existsSync(cas.home)).toBe(false);
    await cas.out([...WRITE, '--db', 'other.db']);
    expect(await cas.json(['--db', join(cas.cwd, 'other.db'), 'ls'])).toHaveLength(1);
    expect(await cas.json(['ls'])).toEqual([]);
  });

  test.for([
    ['from a newer release', (path) => new Sqlite(path).exec('PRAGMA user_version = 99').close(), /newer CAS/],
    ['of another program', (path) => new Sqlite(path).exec('CREATE TABLE recipes (name)').close(), /another program/],
    ['that is damaged', (path) => writeFileSync(path, 'not a database'.repeat(100)), /damaged/],
  ])('one %s is refused untouched', async ([, make, cause], { cas }) => {
    const path = join(cas.cwd, 'x.db');
    make(path);
    const before = readFileSync(path);
    expect(await cas.run(['--db', path, 'ls'])).toMatchObject({ code: 1, stderr: expect.stringMatching(cause) });
    expect(readFileSync(path)).toEqual(before);
  });
});

describe('turns', () => {
  test("each uses its own client's key, and no key or content reaches the log", async ({ cas }) => {
    cas.provider.reply('private words', { status: 401, text: `Bad key ${TEST_KEY}` });
    await cas.out(['daemon', 'start'], { env: { OPENAI_API_KEY: 'key-of-the-starter' } });
    await cas.out(WRITE, { env: { OPENAI_API_KEY: 'key-of-the-client' } });
    expect(cas.provider.requests[0].headers.authorization).toBe('Bearer key-of-the-client');
    expect((await cas.run(WRITE)).stderr).not.toContain(TEST_KEY);
    await cas.out(['daemon', 'stop']);
    const log = await cas.out(['daemon', 'logs']);
    expect(log).toContain('turn ended');
    expect(log).not.toMatch(/private words|report|key-/);
    for (const file of readdirSync(cas.home).filter((name) => name.startsWith('cas.db'))) {
      expect(readFileSync(join(cas.home, file), 'latin1')).not.toMatch(/key-of-the|scripted-key/);
    }
  });

  test('Ctrl+C cancels, and closes the request to the provider', async ({ cas }) => {
    const run = await startStalled(cas);
    run.child.kill('SIGINT');
    expect((await run.done).code).toBe(130);
    await expect.poll(() => cas.provider.requests[0].aborted).toBe(true);
    expect((await cas.run(['attach'])).code).toBe(130);
    expect((await cas.run(['cancel'])).code).toBe(1);
  });

  test('a hang-up only detaches, and attach prints the turn from its start', async ({ cas }) => {
    const rest = gate();
    cas.provider.reply({ chunks: ['one ', 'two'], hold: { after: 1, until: rest.until } });
    const run = cas.start(WRITE);
    await expect.poll(() => run.stdout).toBe('one ');
    run.child.kill('SIGHUP');
    await run.done;
    const attached = cas.start(['attach']);
    await expect.poll(() => attached.stdout).toBe('one ');
    rest.open();
    expect(await attached.done).toMatchObject({ code: 0, stdout: 'one two' });
  });

  test("a session's turns run in order, and a queued one can be cancelled", async ({ cas }) => {
    const rest = gate();
    cas.provider.reply({ text: 'first', hold: { after: 0, until: rest.until } }, 'third');
    const ids = [];
    for (const message of ['one?', 'two?', 'three?']) ids.push((await cas.out(['run', '-c', '-d', message])).trim());
    expect(await cas.json(['cancel', ids[1]])).toMatchObject({ status: 'cancelled' });
    expect(await cas.json(['sessions'])).toMatchObject([{ state: 'running' }]);
    rest.open();
    expect(await cas.out(['attach', ids[2]])).toBe('third');
    expect(cas.provider.requests[1].prompt).toContain('first');
  });

  test('clients that attach at any moment of a stream each get exactly the whole text', async ({ cas }) => {
    const chunks = Array.from({ length: 300 }, (_, i) => `word${i} `);
    const end = gate();
    cas.provider.reply({ chunks, intervalMs: 1, hold: { after: 299, until: end.until } });
    const clients = await Promise.all(Array.from({ length: 10 }, () => cas.connect()));
    const { id, session } = await clients[0].call('turn/start', { message: 'write a report' });
    const snapshots = [];
    for (const client of clients) {
      snapshots.push(await client.call('session/attach', { session }));
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    end.open();
    for (const [i, client] of clients.entries()) {
      await client.call('turn/wait', { turn: id });
      const deltas = client.events.filter(({ type }) => type === 'delta').map(({ text }) => text);
      expect((snapshots[i].turns[0].draft?.text ?? '') + deltas.join('')).toBe(chunks.join(''));
      expect(client.events[0].seq).toBeGreaterThan(snapshots[i].seq);
    }
  });
});

describe('the wire', () => {
  test('bad methods and parameters are named', async ({ cas }) => {
    expect(await cas.run(['rpc', 'nosuch', '{}'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('turn/start'),
    });
    expect(await cas.run(['rpc', 'workspace/get', '{"id":1}'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('id'),
    });
    expect(await cas.run(['rpc', 'session/list', '{'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('JSON'),
    });
  });

  test.for([
    ['GET / HTTP/1.1\r\n\r\n', /Content-Length header/],
    ['x'.repeat(5000), /Content-Length header/],
    ['Content-Length: 99999999999\r\n\r\n', /32 MB/],
    ['Content-Length: 3\r\n\r\n{{{', /JSON/],
    ['Content-Length: 4\r\n\r\nnull', /JSON-RPC request/],
  ])('a bad frame gets an error and harms nobody else (%#)', async ([frame, cause], { cas }) => {
    const other = await cas.connect();
    const socket = createConnection((await other.call('daemon/status', {})).socket);
    socket.write(frame);
    expect(await readAll(socket)).toMatch(cause);
    expect(await other.call('session/list', {})).toEqual([]);
  });

  test('a client that stops reading is dropped, and delays nobody', async ({ cas }) => {
    const other = await cas.connect();
    const { id } = await other.call('workspace/create', { title: 'Big', content: 'x'.repeat(4e6) });
    const socket = createConnection((await other.call('daemon/status', {})).socket).on('error', () => {});
    const request = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'workspace/get', params: { workspace: id } });
    const asking = setInterval(() => socket.write(`Content-Length: ${request.length}\r\n\r\n${request}`), 20);
    await new Promise((resolve) => socket.on('close', resolve));
    clearInterval(asking);
    expect(await other.call('workspace/list', {})).toHaveLength(1);
  });
});
