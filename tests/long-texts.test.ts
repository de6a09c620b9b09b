// Texts that are stored in pieces, compared on a thread and sent in slices.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import Sqlite from 'better-sqlite3';
import { expect } from 'vitest';
import { test } from './support/test.ts';

const lines = (word) => Array.from({ length: 30_000 }, (_, line) => `${word} ${line} "雨" \\ 🌧\n`).join('');
const LONG = lines('rain');

function inDatabase(cas, use) {
  const db = new Sqlite(join(cas.home, 'cas.db'));
  try {
    return use(db);
  } finally {
    db.close();
  }
}

const textsInPieces = (cas) =>
  inDatabase(cas, (db) => db.prepare('SELECT count(DISTINCT long_id) FROM pieces').pluck().get());

test('every version comes back exactly after a crash, wherever the cuts fall', async ({ cas }) => {
  const drops = '🌧'.repeat(200_000);
  const versions = [drops, `a${drops}`, LONG, `${LONG}${lines('snow')}`, `${lines('hail')}${LONG}`, 'short'];
  await cas.out(['new', 'Weather'], { input: versions[0] });
  for (const input of versions.slice(1)) await cas.out(['put'], { input });
  await cas.killDaemon();
  const client = await cas.connect();
  for (const [index, text] of versions.entries()) {
    expect((await client.call('workspace/get', { at: index + 1 })).content === text, `version ${index + 1}`).toBe(true);
  }
  await cas.out(['undo']);
  expect((await cas.out(['cat'])) === versions[4]).toBe(true);
});

test('writers that overtake each other all keep their changes', async ({ cas }) => {
  await cas.out(['new', 'Weather'], { input: LONG });
  const change = (text, line) => text.replace(`rain ${line} `, `sun ${line} `);
  const places = [3, 9000, 18_000, 29_000];
  const clients = await Promise.all(places.map(() => cas.connect()));
  await Promise.all(
    places.map((line, index) => clients[index].call('workspace/put', { content: change(LONG, line), base: 1 })),
  );
  const { content, version } = await clients[0].call('workspace/get', {});
  expect([content === places.reduce(change, LONG), version]).toEqual([true, 5]);
});

test("a client's requests take effect in the order that it sent them", async ({ cas }) => {
  const client = await cas.connect();
  const [, , seen, , log] = await Promise.all([
    client.call('workspace/create', { title: 'Weather', content: LONG }),
    client.call('workspace/put', { content: lines('snow') }),
    client.call('workspace/get', { at: 1 }),
    client.call('workspace/put', { content: 'short' }),
    client.call('workspace/log', {}),
  ]);
  expect([seen.content === LONG, log.length]).toEqual([true, 3]);
  expect(await cas.out(['cat'])).toBe('short');
});

test('a client that stops sending still gets its answers', async ({ cas }) => {
  const requests = [
    { method: 'workspace/create', params: { title: 'Weather', content: LONG } },
    { method: 'workspace/put', params: { content: lines('snow') } },
    { method: 'workspace/get', params: {} },
  ].map((request, id) => JSON.stringify({ jsonrpc: '2.0', id, ...request }));
  await cas.out(['ls']);
  const socket = createConnection(join(cas.home, 'casd.sock'));
  socket.end(requests.map((body) => `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`).join(''));
  const answers = (await readAll(socket)).split(/Content-Length: \d+\r\n\r\n/).slice(1);
  expect(answers.map((answer) => JSON.parse(answer).id)).toEqual([0, 1, 2]);
});

test('no event overtakes a long snapshot or is lost behind it', async ({ cas }) => {
  await cas.out(['new', 'Weather'], { input: LONG.repeat(4) });
  const [watcher, renamer] = [await cas.connect(), await cas.connect()];
  let early = -1;
  const attached = watcher.call('session/attach', {}).finally(() => {
    early = watcher.events.length;
  });
  for (let title = 1; title <= 30; title++) await renamer.call('workspace/update', { title: `${title}` });
  const { active } = await attached;
  await watcher.call('daemon/status', {});
  const titles = [active.title, ...watcher.events.map(({ workspace }) => workspace.title)];
  const first = Number(active.title) || 0;
  expect(early).toBe(0);
  expect(titles.slice(1)).toEqual(Array.from({ length: 30 - first }, (_, index) => `${first + index + 1}`));
  expect(titles.at(-1)).toBe('30');
});

test('pieces that nothing names are erased, also those that a crash left', async ({ cas }) => {
  await cas.out(['new', 'Weather'], { input: LONG });
  for (const end of ['a', 'b', 'c']) await cas.out(['put'], { input: LONG + end });
  await expect.poll(() => textsInPieces(cas), { timeout: 10_000 }).toBe(2);
  await cas.killDaemon();
  inDatabase(cas, (db) => db.exec("INSERT INTO pieces VALUES ('unfinished', 0, 'half')"));
  await cas.out(['ls']);
  await expect.poll(() => textsInPieces(cas), { timeout: 10_000 }).toBe(2);
  expect((await cas.out(['cat'])) === `${LONG}c`).toBe(true);
});

test('a long message is kept whole, and can be found', async ({ cas }) => {
  const client = await cas.connect();
  cas.provider.respond(() => 'Noted.');
  const message = `${LONG}the key is a.b`;
  const { id, excerpt } = await client.call('turn/start', { message, ask: true });
  await client.call('turn/wait', { turn: id });
  await cas.killDaemon();
  const later = await cas.connect();
  expect((await later.call('session/messages', {}))[0].text === message).toBe(true);
  expect(excerpt).toMatch(/^rain 0/);
  await cas.out(['new', 'Other'], { input: `${LONG}the key is a,b` });
  expect(await cas.json(['search', 'A.B'])).toMatchObject([{ workspace: null }]);
});

test('a long file is merged with what changed on disk', async ({ cas }) => {
  const path = join(cas.cwd, 'weather.md');
  writeFileSync(path, LONG);
  await cas.out(['open', path]);
  await cas.out(['put'], { input: `Mine.\n${LONG}` });
  appendFileSync(path, 'Theirs.\n');
  expect((await cas.run(['save'])).stderr).toContain('changed on disk');
  await cas.out(['save', '--merge']);
  expect(readFileSync(path, 'utf8') === `Mine.\n${LONG}Theirs.\n`).toBe(true);
});
