import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { ROOT, type Sandbox } from './support/cas.ts';
import { test } from './support/test.ts';

const EXAMPLES = join(ROOT, 'examples/plugins');

function install(cas: Sandbox, files: Record<string, string | Buffer>) {
  mkdirSync(join(cas.home, 'plugins'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cas.home, 'plugins', name), text);
}

const say = (cas: Sandbox, message: string) => cas.json(['run', '-c', message]);
const replyTo = async (cas: Sandbox, message: string) => {
  const { reply, error } = await say(cas, message);
  return error?.message ?? reply;
};

test('the examples work, and fit the type declaration', async ({ cas }) => {
  cpSync(EXAMPLES, join(cas.home, 'plugins'), { recursive: true });
  expect(await cas.out(['plugins'])).toMatch(
    /^standup\.lua +standup +Summarise.*\ntext\.js +wc .*\n.*sort lines.*\ntodo\.js .*\n$/,
  );
  await say(cas, 'todo water the plants');
  expect(await cas.out(['run', '-c', 'todo call the bank'])).toBe('- [ ] water the plants\n- [ ] call the bank\n');
  expect((await say(cas, 'sort lines')).workspace).toMatchObject({
    type: 'list',
    version: 3,
    content: expect.stringMatching(/^- \[ \] call/),
  });
  expect(await replyTo(cas, 'wc')).toBe('Todo: 12 words');
  expect(await replyTo(cas, 'standup')).toBe('## Standup\n\n- Todo (0 of 2 done)');
  await cas.out(['undo']);
  expect(await cas.out(['cat'])).toMatch(/^- \[ \] water/);
  expect(cas.provider.requests).toEqual([]);
  execFileSync(join(ROOT, 'node_modules/.bin/tsc'), ['-p', join(EXAMPLES, 'jsconfig.json')]);
});

test('a plugin can read a workspace of the largest size', async ({ cas }) => {
  install(cas, {
    'a.js': `cas.command('ends', () => { const text = cas.active().content; return escape(text[0] + text.at(-1)) })`,
  });
  await cas.out(['new', 'Long'], { input: `\ufeff${'“Word” after word\n'.repeat(370_000)}雨` });
  expect(await replyTo(cas, 'ends')).toBe('%uFEFF%u96E8');
});

test('commands come before slash commands and rules, in previews too', async ({ cas }) => {
  install(cas, {
    'a.js': `for (const name of ['undo', 'Write', 'write up']) cas.command(name, async (rest) => name + '<' + rest + '>')`,
    'b.LUA': 'cas.command("undo", "Taken", function() end)',
  });
  expect(await say(cas, '/undo')).toMatchObject({ intent: 'plugin', reply: 'undo<>' });
  expect(await replyTo(cas, 'WRITE  a "Poem"\n植樹 🌳')).toBe('Write<a "Poem"\n植樹 🌳>');
  expect(await replyTo(cas, 'write up notes')).toBe('write up<notes>');
  expect(await cas.out(['run', '--dry-run', 'write a poem'])).toBe('plugin "write"\n');
  expect(await cas.out(['run', '--dry-run', '--ask', 'write a poem'])).toBe('chat\n');
  const client = await cas.connect();
  expect(await client.call('intent/preview', { message: 'undo' })).toEqual({ intent: 'plugin', title: 'undo' });
  expect((await client.call('intent/preview', { message: 'writers are odd' })).intent).not.toBe('plugin');
  expect((await cas.json(['plugins']))[1]).toEqual({
    file: 'b.LUA',
    commands: [],
    error: expect.stringContaining('a.js'),
  });
});

test('a message runs no plugin that it cannot be meant for, and a comment declares nothing', async ({ cas }) => {
  install(cas, {
    'a.js': `cas.command('stamp', () => String(loadedAt)); const loadedAt = Date.now()`,
    'b.lua': '-- cas.command("hello", "Gone", function() end)',
  });
  expect(await cas.out(['run', '--dry-run', 'hello'])).toBe('chat\n');
  const before = Date.now();
  expect(Number(await replyTo(cas, 'stamp'))).toBeGreaterThanOrEqual(before);
});

test('a new, changed or removed file takes effect at once', async ({ cas }) => {
  expect(await cas.json(['plugins'])).toEqual([]);
  install(cas, { 'a.js': `let n = 0; cas.command('count', () => 'a' + ++n)` });
  expect([await replyTo(cas, 'count'), await replyTo(cas, 'count')]).toEqual(['a1', 'a2']);
  install(cas, { 'a.js': `let n = 0; cas.command('count', () => 'b' + ++n)` });
  expect(await replyTo(cas, 'count')).toBe('b1');
  rmSync(join(cas.home, 'plugins/a.js'));
  expect((await cas.json(['run', '--dry-run', 'count'])).intent).not.toBe('plugin');
});

test('a thrown string is named with its line', async ({ cas }) => {
  install(cas, {
    'a.js': "cas.command('go', (rest) => {\n  if (!rest) throw 'Say where';\n  throw 'No way to ' + rest;\n});",
  });
  expect(await replyTo(cas, 'go')).toContain('a.js:2: Say where');
  expect(await replyTo(cas, 'go home')).toContain('a.js:3: No way to home');
});

const LANGUAGES = {
  js: {
    command: (name: string, body: string) =>
      `cas.command('${name}', 'A test', (rest) => {\n  const unused = 1;\n  ${body}\n});\n`,
    copy: `const old = cas.active(); cas.update(old, old.content + rest); cas.create({ title: 'a.py', type: 'code', content: old.content });`,
    outside: `cas.reply([typeof require, typeof process, typeof fetch, typeof std, typeof os, typeof host].join(' ').replaceAll('undefined', 'nil'))`,
    throws: 'null.x',
    loops: ['for (;;) { try { for (;;) {} } catch {} }', `/^(a+)+$/.test('a'.repeat(60) + 'b')`],
    eats: 'const all = []; for (;;) all.push(new ArrayBuffer(4e6));',
    recurses: 'const down = () => down() + 1; down();',
    big: `cas.create({ title: 'Big', content: 'x'.repeat(6e5) })`,
  },
  lua: {
    command: (name: string, body: string) =>
      `cas.command('${name}', 'A test', function(rest)\n  local unused = 1\n  ${body}\nend)\n`,
    copy: `local old = cas.active(); cas.update(old, old.content .. rest); cas.create({ title = 'a.py', type = 'code', content = old.content })`,
    outside: `cas.reply(table.concat({ type(require), type(io), type(os), type(dofile), type(debug), type(unpack({ host })or nil) }, ' '))`,
    throws: 'local x = nil + 1',
    loops: [
      'while true do pcall(function() while true do end end) end',
      `string.find(('a'):rep(99), ('a-'):rep(20) .. 'b')`,
    ],
    eats: `local all = { ('x'):rep(1e6) }; while true do all[#all + 1] = all[1] .. #all end`,
    recurses: 'local function down() return down() + 1 end down()',
    big: `cas.create({ title = 'Big', content = ('x'):rep(6e5) })`,
  },
};

describe.for(Object.entries(LANGUAGES))('in %s', ([extension, code]) => {
  const file = `p.${extension}`;

  test('a handler reads and writes text exactly, and has no way out', async ({ cas }) => {
    const text = code.command('copy', code.copy) + code.command('outside', code.outside);
    install(cas, { [file]: `\ufeff${text.replaceAll('\n', '\r\n')}` });
    const content = `\ufeff${'é🌳\r\n'.repeat(999)}`;
    await cas.out(['new', 'Notes'], { input: content });
    expect((await say(cas, 'copy $& 植')).workspace).toMatchObject({ type: 'code', content: `${content}$& 植` });
    expect(await cas.json(['cat', 'Notes'])).toMatchObject({ version: 2, content: `${content}$& 植` });
    expect(await replyTo(cas, 'outside')).toBe('nil nil nil nil nil nil');
  });

  test('a failure or a broken contract changes nothing', async ({ cas }) => {
    const change = "cas.update(cas.active(), 'new');";
    const faults = {
      throws: code.throws,
      empty: "cas.update(cas.active(), '')",
      big: code.big,
      stranger: "cas.update('x', 'y')",
    };
    install(cas, {
      [file]: Object.entries(faults)
        .map(([name, fault]) => code.command(name, `${change} ${fault}`))
        .join(''),
    });
    await cas.out(['new', 'Notes'], { input: 'old' });
    expect(await cas.run(['run', '-c', 'throws'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`${file}:3: `),
    });
    expect((await say(cas, 'empty')).error.rule).toBe('plugin/not-empty');
    expect((await say(cas, 'big')).error.rule).toBe('plugin/size');
    expect(await replyTo(cas, 'stranger')).toMatch(new RegExp(`${file}:15: .*open workspace`));
    expect(await cas.json(['ls'])).toMatchObject([{ version: 1 }]);
  });

  test('one that loops, eats memory or recurses is stopped and named, and works again', async ({ cas }) => {
    const bodies = [...code.loops, code.eats, code.recurses, "cas.reply('fine')"];
    install(cas, { [file]: bodies.map((body, index) => code.command(`c${index}`, body)).join('') });
    expect(await replyTo(cas, 'c0')).toMatch(
      new RegExp(`${file}:${extension === 'js' ? 3 : '[13]'}: stopped at the time limit`),
    );
    expect(await replyTo(cas, 'c1')).toMatch(new RegExp(`${file}:[5-7]: stopped at the time limit`));
    expect(await replyTo(cas, 'c2')).toContain(`${file}:11: stopped at the memory limit`);
    expect(await replyTo(cas, 'c3')).toMatch(new RegExp(`${file}:1[35]: `));
    expect((await cas.json(['plugins']))[0].error).toMatch(new RegExp(`${file}:1[35]: `));
    expect(await replyTo(cas, 'c4')).toBe('fine');
  });

  test('one that does not load is named with its line, and the others go on', async ({ cas }) => {
    install(cas, {
      [`a.${extension}`]: code.command('broken', 'x = = 1'),
      [`b.${extension}`]: `\n${code.loops[0]}`,
      [`c.${extension}`]: Buffer.from([0xff, 0xfe, 0]),
      [file]: code.command('works', "cas.reply('fine')"),
    });
    expect((await cas.json(['plugins'])).map(({ error }: { error: string }) => error)).toEqual([
      expect.stringContaining(`a.${extension}:3: `),
      expect.stringMatching(/^b\.(js:2|lua(:2)?): stopped at the time limit/),
      expect.stringContaining('UTF-8'),
      null,
    ]);
    expect(await replyTo(cas, 'broken')).toContain(`a.${extension}:3: `);
    expect(await replyTo(cas, 'works')).toBe('fine');
  });
});

test('a Lua file that starts like compiled code is refused, with the cause', async ({ cas }) => {
  install(cas, { 'a.lua': '\x1b[32m-- pasted from a terminal' });
  expect(await cas.json(['plugins'])).toMatchObject([{ error: expect.stringContaining('binary chunk') }]);
});

test('a looping plugin holds up neither another client nor another plugin', async ({ cas }) => {
  install(cas, { 'a.js': `cas.command('spin', () => { for (;;); })`, 'b.js': `cas.command('ping', () => 'pong')` });
  const client = await cas.connect();
  const start = async (message: string) => (await client.call('turn/start', { message })).id;
  await client.call('turn/wait', { turn: await start('ping') });
  const spinning = await start('spin');
  expect(await client.call('turn/wait', { turn: await start('ping') })).toMatchObject({ reply: 'pong' });
  expect(await client.call('turn/attach', { turn: spinning })).toMatchObject({ status: 'running' });
});
