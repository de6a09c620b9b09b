import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect } from 'vitest';
import { goweftDatabase } from './support/goweft.ts';
import { test } from './support/test.ts';

const RUNS = `
  CREATE TABLE orchestration_runs (id TEXT PRIMARY KEY, session_id, instruction, summary, step_count, created_at);
  CREATE TABLE orchestration_steps (id PRIMARY KEY, run_id REFERENCES orchestration_runs (id), step_number, workspace_id, instruction, output);
  INSERT INTO orchestration_runs VALUES ('r1', 's1', 'read and note', 'Noted the pelican.', 1, '2026-05-04T00:00:00Z');
  INSERT INTO orchestration_steps VALUES ('a', 'r1', 1, 'w2', 'read it', 'a page'), ('b', 'r2', 1, 'w1', 'stray', 'kept');`;

function plant(cas, sql) {
  mkdirSync(cas.home);
  new Sqlite(join(cas.home, 'cas.db')).exec(sql).close();
}

test('a database of format 3 opens whole, and takes changes', async ({ cas }) => {
  mkdirSync(cas.home);
  writeFileSync(join(cas.home, 'cas.db'), gunzipSync(readFileSync(join(import.meta.dirname, 'data/format-3.db.gz'))));
  const ledger = 'Rain on the ledger. 雨\n'.repeat(20_000);
  expect(await cas.out(['cat', 'Ledger'])).toBe(`${ledger}Closing balance.\n`);
  expect(await cas.out(['cat', 'Orchard', '--at', '1'])).toBe('# Orchard\n\nPlant forty trees.\n');
  expect(await cas.json(['search', 'orchard'])).toContainEqual(
    expect.objectContaining({ snippet: 'write a plan for the orchard' }),
  );
  expect(await cas.json(['search', 'balance.'])).toMatchObject([{ title: 'Ledger' }]);
  await cas.out(['undo', 'Ledger']);
  expect(await cas.out(['cat', 'Ledger'])).toBe(ledger);
  expect(await cas.json(['search', 'balance'])).toEqual([]);
});

test.for([0, 1])('a goweft/cas database of version %i is backed up, then adopted whole', async (version, { cas }) => {
  plant(cas, goweftDatabase(version));
  expect(await cas.json(['ls', '--all'])).toMatchObject([
    { id: 'w1', version: 3 },
    { id: 'w2' },
    { id: 'w3', closed: true },
  ]);
  expect(await cas.json(['cat', 'Docs'])).toMatchObject({ source: 'https://example.com/a', disconnected: true });
  expect((await cas.json(['log'])).map(({ createdAt }) => createdAt.slice(5, 10))).toEqual(['05-01', '05-02', '05-03']);
  expect(await cas.out(['cat', '--at', '1'])).toBe('first');
  await cas.out(['undo']);
  expect(await cas.out(['cat'])).toBe('second');
  expect(JSON.parse(await cas.out(['rpc', 'session/messages', '{}']))).toMatchObject([
    { role: 'user' },
    { role: 'assistant' },
  ]);
  expect([await cas.json(['search', 'walrus']), await cas.json(['search', 'example'])]).toMatchObject([
    [{ session: 's1' }],
    [{ workspace: 'w2' }],
  ]);
  const backup = new Sqlite(join(cas.home, 'cas.goweft-backup.db'));
  expect(backup.prepare('SELECT count(*) FROM workspace_history').pluck().get()).toBe(2);
  backup.close();
});

test('its runs come too, also steps that lack their run', async ({ cas }) => {
  plant(cas, goweftDatabase(2) + RUNS);
  expect(await cas.json(['runs', 'show', 'r1'])).toMatchObject({
    instruction: 'read and note',
    steps: [{ output: 'a page' }],
  });
  expect(await cas.json(['runs', 'show', 'r2'])).toMatchObject({ session: 's1', steps: [{ output: 'kept' }] });
  expect(await cas.json(['search', 'pelican'])).toHaveLength(1);
});

test('cas backup makes a private copy that opens, and never replaces one', async ({ cas }) => {
  await cas.out(['new', 'Notes'], { input: 'precious' });
  const first = await cas.json(['backup']);
  await cas.out(['new', 'Large'], { input: 'filler '.repeat(100_000) });
  const second = await cas.json(['backup']);
  expect(await cas.out(['--db', second.path, 'cat', 'Large'])).toHaveLength(700_000);
  expect(second.path).not.toBe(first.path);
  expect(statSync(first.path).mode & 0o777).toBe(0o600);
  expect(await cas.json(['--db', first.path, 'search', 'precious'])).toMatchObject([{ title: 'Notes' }]);
});
