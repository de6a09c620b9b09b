import { readFileSync } from 'node:fs';
import { INTENTS, SLASH_COMMANDS, slashUsage } from '@cas/protocol';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { desk, labelOf } from '../../../../tests/routing/cases.ts';
import { route, titleOf } from './index.ts';
import { VERBS } from './words/verbs.ts';

const OFFICE = 'd Project Proposal, *c Deploy Script, l Launch Checklist, m Linear, w Pricing Page';
const routed = (message, tabs = OFFICE, flags = {}) => route({ message, ...desk(tabs), ...flags });

describe('projects', () => {
  test.each([
    ['open src', '', 'ingest'],
    ['open the api folder', OFFICE, 'ingest'],
    ['open it', OFFICE, 'chat'],
    ['undo', 'd Notes, *p shop', 'undo'],
    ['how does the parser work?', '*p shop', 'act'],
    ['what does src/a.js do?', '*p shop', 'act'],
    ['explain the build', '*p shop', 'act'],
    ['write a README', '*p shop', 'act'],
    ['write a poem about cats', '*p shop', 'create'],
    ['explain monads', '*p shop', 'chat'],
    ['/undo', '*p shop', 'undo'],
  ])('%s', (message, tabs, intent) => {
    const { activeId } = desk(tabs);
    expect(routed(message, tabs)).toMatchObject({ intent, ...(intent === 'undo' && { targetId: activeId }) });
  });
});

describe('slash commands', () => {
  test.each([
    ['/ask delete the last line', 'chat'],
    ['/new what is love', 'create document'],
    ['/new packing list', 'create list'],
    ['/new code: fizzbuzz', 'create code'],
    ['/edit why not in Go?', 'edit Deploy Script'],
    ['/EDIT the proposal is dull', 'edit Project Proposal'],
    ['/run', 'run Deploy Script'],
    ['/close checklist', 'close Launch Checklist'],
    ['/undo proposal', 'undo Project Proposal'],
    ['/act in linear, hello', 'act Linear'],
    ['/etc/hosts is what?', 'chat'],
  ])('%s', (message, label) => expect(labelOf(routed(message))).toBe(label));

  test('every built-in intent has a command, and every command gives its intent', () => {
    const builtIn = INTENTS.filter((intent) => intent !== 'plugin');
    expect(new Set(SLASH_COMMANDS.map(({ intent }) => intent))).toEqual(new Set(builtIn));
    for (const { name, argument, intent } of SLASH_COMMANDS) {
      expect(routed(`/${name} ${/[A-Z]$/.test(argument) ? 'linear' : ''}`).intent, name).toBe(intent);
    }
  });

  test('the text is what follows the command', () => {
    expect(routed('/edit  add a flag\nand a test\n').text).toBe('add a flag\nand a test');
  });

  test.each([
    ['/help', '/close [TAB]'],
    ['/nope', 'no command /nope'],
    ['/edit', '/edit CHANGE'],
    ['/close budget', 'no tab by that name'],
    ['/run proposal', 'no tab by that name'],
  ])('%s is answered without a model', (message, reply) => {
    expect(routed(message)).toMatchObject({ intent: 'chat', reply: expect.stringContaining(reply) });
  });

  test('the manual lists them all', () => {
    const page = readFileSync(new URL('../../../../docs/routing.md', import.meta.url), 'utf8');
    const rows = SLASH_COMMANDS.map((command) => `| \`${slashUsage(command)}\` | ${command.summary} |`);
    expect(
      page
        .replace(/ +/g, ' ')
        .split('\n')
        .filter((line) => line.startsWith('| `/')),
    ).toEqual(rows);
  });
});

describe('targets and context', () => {
  test('two tabs that fit equally are asked about, unless one is active', () => {
    expect(routed('close the report', 'd Q3 Report, d Q4 Report, *c Charts').reply).toContain(
      '"Q3 Report" or "Q4 Report"',
    );
    expect(labelOf(routed('close the report', '*d Q3 Report, d Q4 Report'))).toBe('close Q3 Report');
  });

  test.each(['close it', 'undo', 'run it', '/edit shorter'])('"%s" with nothing open says so', (message) => {
    expect(routed(message, '')).toMatchObject({ intent: 'chat', reply: expect.stringContaining('no open tab') });
  });

  test.each([
    ['close the script', '*d Diary, l Fruit'],
    ['run the diary', 'd Diary, *c Backup'],
    ['close the budget', '*d Diary'],
  ])('"%s" does not fall back to another tab', (message, tabs) => expect(routed(message, tabs).intent).toBe('chat'));

  test('a source is context, and the destination is the target', () => {
    expect(routed('add the script code to the proposal')).toMatchObject({
      targetId: 'Project Proposal',
      contextIds: ['Deploy Script'],
    });
  });

  test('"this" is context for a new tab, and an unrelated request has none', () => {
    expect(routed('write tests for this')).toMatchObject({ intent: 'create', contextIds: ['Deploy Script'] });
    expect(routed('write a haiku')).toMatchObject({ intent: 'create', contextIds: [] });
  });

  test.each(['reduce belly fat', 'dim the lights', 'remove my alarm'])(
    '"%s" is left for the model to hand on',
    (message) => {
      expect(routed(message, '*d Diary')).toMatchObject({ intent: 'chat', mayHandOff: true });
      expect(routed(message, '*m Home')).toMatchObject({ intent: 'chat', mayHandOff: true });
    },
  );

  test('combining names its sources and keeps a type that they share', () => {
    expect(routed('merge all workspaces').sourceIds).toEqual(['Project Proposal', 'Deploy Script', 'Launch Checklist']);
    expect(routed('merge both lists', 'l Fruit, d Diary, *l Tools')).toMatchObject({
      type: 'list',
      title: 'Fruit + Tools',
    });
  });

  test.each([
    ['look at https://example.com/A?b=1, please', 'browse', 'https://example.com/A?b=1'],
    ['open example.com', 'browse', 'https://example.com'],
    ['/browse example.com/x', 'browse', 'https://example.com/x'],
    ['ingest linear', 'ingest', 'linear'],
    ['open ../App', 'ingest', '../App'],
    ['open Notes.md', 'ingest', 'Notes.md'],
    ['/open "My Files"', 'ingest', 'My Files'],
  ])('%s', (message, intent, address) => expect(routed(message)).toMatchObject({ intent, address }));
});

describe('what the client adds', () => {
  test('a forced type creates, and forced chat only answers', () => {
    expect(labelOf(routed('close it', OFFICE, { force: 'list' }))).toBe('create list');
    expect(routed('close it', OFFICE, { force: 'chat' })).toEqual({ intent: 'chat', contextIds: [], text: 'close it' });
  });

  test.each([
    ['write a loop like the one in the proposal', 'edit Deploy Script'],
    ['pirate voice', 'edit Deploy Script'],
    ['what does this do', 'chat'],
    ['explain', 'chat'],
    ['undo', 'undo Deploy Script'],
  ])('with a selection: %s', (message, label) => {
    expect(labelOf(routed(message, OFFICE, { selection: true }))).toBe(label);
  });

  test.each([
    ['write a commit message', 'create document', ['Input']],
    ['write a title', 'create document', ['Input']],
    ['write a summary of this', 'create document', ['Input']],
    ['fix the typos', 'edit Input', []],
    ['translate to French', 'edit Input', []],
    ['reduce salt', 'edit Input', []],
    ['fix the following text', 'edit Input', []],
    ['summarize this', 'chat', ['Input']],
    ['any bugs?', 'chat', ['Input']],
  ])('with piped input: %s', (message, label, contextIds) => {
    const result = routed(message, '*d Input', { attachedIds: ['Input'] });
    expect([labelOf(result), result.contextIds]).toEqual([label, contextIds]);
  });
});

test.each([
  ['write a project proposal', 'Project Proposal'],
  ['Hi! Can you write me a haiku about rain?', 'Haiku about Rain'],
  ['create a python script that pings hosts', 'Python Script That Pings Hosts'],
  ['i need a resignation letter, keep it friendly', 'Resignation Letter'],
  ['packing list for 4 days in lisbon', 'Packing List for 4 Days in Lisbon'],
  ['write a story called "The Last Tram" for kids', 'The Last Tram'],
  ['new list: pantry staples', 'Pantry Staples'],
  ['write a README for my iOS app', 'README for My iOS App'],
  ["écris un poème sur l'automne", "Poème sur L'automne"],
  ['写一封请假邮件', '请假邮件'],
  ['start a list called chores', 'Chores'],
  ['write an ad for a bakery called "Crumbs"', 'Ad for a Bakery Called Crumbs'],
  ['write a very detailed 500-word essay on tides', 'Essay on Tides'],
  ['write a short story about a fox', 'Short Story about a Fox'],
  ['tell me a story about a lost kite', 'Story about a Lost Kite'],
  ['write a song about trains that has four verses and no chorus', 'Song about Trains'],
  ['write a python function to check whether a year is a leap year', 'Check Whether a Year Is a Leap Year'],
  ['  ', 'Untitled'],
])('the title of "%s"', (message, title) => expect(titleOf(message)).toBe(title));

describe('any input', () => {
  const vocabulary = [
    ...Object.values(VERBS).flatMap((verbs) => [...verbs]),
    ...SLASH_COMMANDS.map(({ name }) => `/${name}`),
  ];
  const glue = fc.constantFrom(
    ...'the a it this to from and proposal script list , . ? : " \n ``` http://a.test'.split(' '),
  );
  const word = fc.oneof(fc.constantFrom(...vocabulary), glue, glue, fc.string({ unit: 'binary', maxLength: 6 }));
  const phrase = (maxLength) => fc.array(word, { maxLength }).map((words) => words.join(' '));
  const tabs = fc.array(
    fc.record({ title: phrase(3), type: fc.constantFrom('document', 'list', 'code', 'mcp', 'web', 'project') }),
    { maxLength: 5 },
  );
  const inputs = fc.tuple(phrase(10), tabs, fc.nat(5)).map(([message, open, active]) => ({
    message,
    workspaces: open.map((tab, at) => ({ ...tab, id: `w${at}` })),
    activeId: active < open.length ? `w${active}` : null,
  }));
  const options = { seed: 3, numRuns: 2000 };

  test('gives a route that names only open tabs of a fitting type, and a printable title', () => {
    const fitting = {
      edit: /document|list|code/,
      undo: /document|list|code|project/,
      run: /code/,
      act: /mcp|web|project/,
    };
    const property = fc.property(inputs, (input) => {
      const result = route(input);
      const typeOf = (id) => input.workspaces.find((tab) => tab.id === id)?.type;
      for (const id of result.contextIds ?? result.sourceIds ?? result.workspaceIds ?? [])
        expect(typeOf(id)).toBeDefined();
      if (result.targetId) expect(typeOf(result.targetId)).toMatch(fitting[result.intent] ?? /./);
      if ('title' in result) expect(result.title).toMatch(/^\P{Cc}{1,60}$/u);
    });
    fc.assert(property, options);
  });

  test('never lets a question change, run or close a tab', () => {
    const plain = fc.array(fc.constantFrom(...vocabulary, 'the', 'it', 'script', 'proposal', 'to'), { maxLength: 6 });
    const property = fc.property(
      fc.constantFrom('how do I', 'why', 'should I', 'what does'),
      plain,
      (opening, words) => {
        expect(routed(`${opening} ${words.join(' ')}?`).intent).not.toMatch(/edit|run|close|undo/);
      },
    );
    fc.assert(property, options);
  });

  test.each(['delete the loop?', 'close it?', 'run it?'])('takes "%s" for a question', (message) => {
    expect(routed(message).intent).toBe('chat');
  });

  test('is read the same in capitals, with CRLF or after a BOM', () => {
    for (const message of ['ADD A FLAG', '\ufeffadd a flag', '\r\n\r\nadd a flag:\r\n--force\r\n']) {
      expect(labelOf(routed(message))).toBe('edit Deploy Script');
    }
  });
});

describe.each([
  ['orders', 'Add the flour to the bowl. Remove the pan from the heat.\nClose the lid and run the timer.\n'],
  ['a letter', 'Hi all,\nCan you update the figures by Friday? Please write a note to the client too.\n'],
  ['one paragraph', 'The council met on Tuesday. Remove the barriers, they said. Why not? Nobody agreed. '],
  ['code', 'def double(x):\n    return x * 2\nprint(double(2))\n'],
])('a paste of %s', (_, unit) => {
  test.each([
    ['summarize this', 'chat'],
    ['What is this about?', 'chat'],
    ['tl;dr', 'chat'],
    ['translate this into French', 'chat'],
    ['add this to the proposal', 'edit Project Proposal'],
    ['write a reply to this', 'create document'],
    ['make a checklist from the text above', 'create list'],
  ])('is only material for "%s", before or after it', (request, label) => {
    for (const paste of [unit.repeat(3), unit.repeat(2 ** 20 / unit.length)]) {
      expect(labelOf(routed(`${request}\n\n${paste}`))).toBe(label);
      expect(labelOf(routed(`${paste}\n${request}`))).toBe(label);
    }
  });
});

test('filing is pointed to its command, and a list is combined by its kind', () => {
  const workspaces = [
    { id: 'p', title: 'Project Proposal', type: 'document' },
    { id: 'l', title: 'Easter', type: 'list' },
  ];
  const said = (message) => route({ message, workspaces, activeId: 'p' });
  expect(said('Save it as notes.md').reply).toContain('cas save');
  expect(said('export this').reply).toContain('cas export');
  expect(said('redo').reply).toContain('cas redo');
  expect(said('redo the intro').intent).toBe('edit');
  expect(said('combine the proposal and checklist')).toMatchObject({ intent: 'combine', sourceIds: ['p', 'l'] });
});
