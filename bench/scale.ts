// The daemon under many streams, a large store and a long life.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Events } from '../packages/casd/src/events.ts';
import { openDatabase } from '../packages/casd/src/store/open.ts';
import { Store } from '../packages/casd/src/store/store.ts';
import { Workspaces } from '../packages/casd/src/workspace/workspaces.ts';
import type { Sandbox } from '../tests/support/cas.ts';
import { inSandbox, pidOf, startBystander, timeCas, turn } from './support/daemon.ts';
import { elapsed, percentile, printTable, race, runParts } from './support/measure.ts';
import { cpuMs, megabytes } from './support/process.ts';
import { words } from './support/text.ts';

const STREAMS = 200;
const SESSIONS = 1000;
const READS = ['ls', 'ls --json', 'cat', 'cat needle', 'search haystack', 'search the budget', 'sessions', 'attach'];

async function manyStreams(cas: Sandbox): Promise<void> {
  const chunks = Array.from({ length: 500 }, (_, i) => `tok${i} `);
  const clients = await Promise.all(Array.from({ length: STREAMS }, () => cas.connect()));
  const first = await cas.connect();
  cas.provider.reply({ chunks });
  await turn(first, { message: 'write a report' });
  cas.provider.respond(() => ({ chunks, intervalMs: 20 }));
  const [pid, watch] = [await pidOf(first), await startBystander(cas)];
  const before = cpuMs(pid);
  const waits = await watch(() =>
    Promise.all(clients.map((client) => turn(client, { message: 'write a report', follow: true }))),
  );
  const received = clients.map(({ events }) =>
    events.map((event) => (event.type === 'delta' ? event.text : '')).join(''),
  );
  const whole = received.filter((text) => text === chunks.join('')).length;
  const at = (share: number): number =>
    percentile(
      waits.map(({ ms }) => ms),
      share,
    );
  printTable(
    `${STREAMS} streams of 50 tokens a second, for 10 s`,
    ['Delivered whole', 'Other requests, p50 ms', 'p99 ms', 'Longest ms', "The daemon's CPU, ms", 'Peak MB'],
    [[`${whole} of ${STREAMS}`, at(0.5), at(0.99), at(1), cpuMs(pid) - before, megabytes(pid, 'peak')]],
  );
}

/** Through the daemon's own store, which takes seconds where 50,000 real turns would take minutes. */
function fillStore({ home, cwd }: Sandbox): void {
  mkdirSync(home, { mode: 0o700 });
  const store = new Store(openDatabase(join(home, 'cas.db')));
  const workspaces = new Workspaces(store, new Events(store.db));
  store.db.transaction(() => {
    for (let count = 0; count < SESSIONS; count++) {
      const session = store.sessions.create(words(4));
      store.sessions.touch(session, cwd);
      for (let turns = 0; turns < 50; turns++) {
        const message = words(12);
        const { id } = store.turns.add(session, message);
        store.messages.add(session, id, 'user', message);
        const reply = store.messages.add(session, id, 'assistant', words(40));
        store.turns.update(id, { status: 'completed', intent: 'chat', reply_id: reply.id });
      }
      for (let tabs = 0; tabs < 10; tabs++)
        workspaces.create({
          session,
          type: 'document',
          title: words(3),
          content: words(300),
          author: 'user',
          note: '',
        });
    }
  });
  store.db.sqlite.close();
}

/** Gives the store a latest session, and returns a timer for each way to read it. */
async function readers(cas: Sandbox): Promise<Record<string, () => Promise<number>>> {
  const client = await cas.connect();
  cas.provider.reply(words(40));
  const { session } = await turn(client, { message: 'what now?' });
  await client.call('workspace/create', { session, title: 'Needle', content: 'in a haystack' });
  await client.call('search', { words: 'haystack' });
  return {
    ...Object.fromEntries(READS.map((line) => [`cas ${line}`, () => timeCas(cas, line.split(' '))])),
    'session/attach': () => elapsed(() => client.call('session/attach', {})),
  };
}

async function largeStore(empty: Sandbox, full: Sandbox): Promise<void> {
  fillStore(full);
  const [inEmpty, inFull] = [await readers(empty), await readers(full)];
  if ((await full.json(['ls'])).length !== SESSIONS * 10 + 1) throw new Error('`cas ls` left something out.');
  const rows = [];
  for (const [name, small] of Object.entries(inEmpty)) {
    const times = await race(15, { small, large: inFull[name] ?? small });
    rows.push([`\`${name}\``, times.small, times.large, times.large - times.small]);
  }
  printTable(
    '1,000 sessions, 100,000 messages and 10,000 workspaces, in ms',
    ['', 'One session', 'Full', 'Slower by'],
    rows,
  );
}

async function takeTurns(cas: Sandbox, sessions: number, each: number): Promise<number> {
  const client = await cas.connect();
  cas.provider.respond(() => ({ chunks: [words(40)] }));
  for (let count = 0; count < sessions; count++) {
    let session: string | undefined;
    for (let turns = 0; turns < each; turns++)
      ({ session } = await turn(client, { message: `/ask ${words(12)}`, session }));
    cas.provider.requests.length = 0;
  }
  return pidOf(client);
}

async function longLife(young: Sandbox, old: Sandbox): Promise<void> {
  const pids = { 'After one turn': await takeTurns(young, 1, 1), 'After 10,000 turns': await takeTurns(old, 500, 20) };
  await sleep(30_000);
  const rows = Object.entries(pids).map(async ([when, pid]) => {
    const before = cpuMs(pid);
    await sleep(10_000);
    return [when, megabytes(pid, 'now'), megabytes(pid, 'own'), cpuMs(pid) - before];
  });
  printTable('The idle daemon', ['', 'Resident MB', 'Its own MB', 'CPU ms in 10 s'], await Promise.all(rows));
}

await runParts({
  streams: () => inSandbox(manyStreams),
  store: () => inSandbox((empty) => inSandbox((full) => largeStore(empty, full))),
  idle: () => inSandbox((young) => inSandbox((old) => longLife(young, old))),
});
