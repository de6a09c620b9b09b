import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { acceptanceContract, editContract } from './contract.ts';
import { formOf, planJob, selectionOf, subjectOf } from './plan.ts';
import { examples } from './prompt.ts';
import { readReply } from './reading.ts';

const model = (small = false) => ({ name: 'm', traits: { contextTokens: 32_000, maxOutputTokens: 8000, small } });

function plan(request, content, { lines, language, small } = {}) {
  const workspace = { title: 'T', content, type: language ? 'code' : 'document', language };
  return planJob(
    request,
    subjectOf(workspace),
    model(small),
    lines && selectionOf(workspace, { from: lines[0], to: lines[1] }),
  );
}

/** The new text, or the name of the rule that stops it. */
function edit(request, content, reply, options) {
  const job = plan(request, content, options);
  const reading = readReply(reply, job);
  try {
    if (options?.accept) acceptanceContract(job, reply).ensure({ reading });
    else editContract(job, 'blocks', model()).ensure({ stop: 'end', text: reply, reading });
    return reading.text;
  } catch (error) {
    return error.rule ?? error;
  }
}

const TOP = '# Garden\n\nWe will turn the empty lot into a shared garden.\n\n';
const BUDGET = '## Budget\n\nWe need $400 for soil and seeds.\n';
const REST = '\n## Risks\n\n- Slugs\n- Drought\n\n## Timeline\n\nWe start on 3 May, after the last frost.\n';
const DOC = TOP + BUDGET + REST;
const LONG = DOC + Array.from({ length: 60 }, (_, n) => `\nBed ${n} gets row ${n * 7} of the beans.\n`).join('');
const LETTER = 'Dear Sam,\n\nI can start in June.\n\nBest regards,\nAlex\n';
const CODE = 'def half(n):\n    n = int(n)\n    return n / 2\n\n\nif __name__ == "__main__":\n    print(half(4))\n';
const python = { language: 'python' };
const block = (search, replace) => `<<<<<<< SEARCH\n${search}\n=======\n${replace}\n>>>>>>> REPLACE`;

test.each([
  ['add a conclusion', 'addition'],
  ['Could you please add a short section on watering?', 'addition'],
  ['add hail to the risks', 'addition'],
  ['add a section on costs and fix the typos', 'blocks'],
  ['add a sentence to each section', 'blocks'],
  ['add a paragraph after the bit about beans', 'blocks'],
  ['add more detail', 'blocks'],
  ['add more detail to the budget section', 'span'],
  ['shorten the "Budget" section', 'span'],
  ['in the timeline, change May to June', 'span'],
  ['rewrite the second section', 'span'],
  ['fix line 3', 'span'],
  ['change the budget to $500', 'blocks'],
  ['move the Budget section to the end', 'blocks'],
  ['update the intro based on the Budget section', 'blocks'],
  ['fix the typos', 'blocks'],
  ['translate it into French', 'rewrite'],
  ['make it shorter', 'rewrite'],
  ['rewrite everything except the Budget section', 'rewrite'],
])('for a long text, "%s" asks for: %s', (request, form) => {
  expect(formOf(plan(request, LONG), model())).toBe(form);
});

test.each([
  ['make it formal', 'word '.repeat(12_000), 'edit/fits-reply'],
  [' ', 'Text.', 'edit/has-instruction'],
])('"%s" is refused before the model is asked', (instruction, text, rule) => {
  const job = plan(instruction, text);
  const contract = editContract(job, formOf(job, model()), model());
  expect(() => contract.require({ instruction, prompt: text })).toThrow(expect.objectContaining({ rule }));
});

test('a short text, or a small model, gets a rewrite', () => {
  expect(formOf(plan('fix the typos', DOC), model())).toBe('rewrite');
  expect(formOf(plan('fix the typos', LONG), model(true))).toBe('rewrite');
});

test('a small model is shown a block that applies to its example', () => {
  const [asked, answered] = examples(plan('change the date', LONG), 'blocks', model(true));
  expect(readReply(answered.content, plan('change it', asked.content)).as).toBe('blocks');
});

describe('a section', () => {
  const section = '## Budget\n\nWe need $500.\n';
  const wanted = TOP + section + REST;
  test.each([
    section,
    'We need $500.',
    '### Budget\nWe need $500.',
    '**Budget**\n\nWe need $500.',
    `Sure! Here's the updated section:\n\n\`\`\`markdown\n${section}\`\`\`\n\nLet me know if you need more.`,
    `${section}\nLet me know if you'd like any other changes!`,
    `Revised text:\n<part>\n${section}</part>`,
    wanted,
    TOP + section,
    `# Garden\n\n${section}`,
    `${section}\n## Risks\n\n- Slugs`,
    block('$400 for soil and seeds', '$500'),
    '```diff\n@@ -7 +7 @@\n-We need $400 for soil and seeds.\n+We need $500.\n```',
  ])('lands from %j', (reply) => {
    expect(edit('update the Budget section', DOC, reply)).toBe(wanted);
  });

  test.each([
    ['Which figure would you like me to use?', 'is-text'],
    ["I can't help with that request.", 'is-text'],
    ["Done! I've updated the budget.", 'is-text'],
    ['[deleted]', 'is-text'],
    [`${section}\n## Timeline\n\nSoon.`, 'within-span'],
    [`${section}\n(rest of the document remains the same)`, 'no-placeholder'],
    ['<<<<<<<\nold\n=======\nnew\n>>>>>>>', 'no-markers'],
    ['## Budget', 'changes'],
    [BUDGET, 'changes'],
  ])('is safe from %j', (reply, rule) => {
    expect(edit('update the Budget section', DOC, reply)).toBe(`edit/${rule}`);
  });

  test('can be removed', () => {
    expect(edit('remove the Budget section', DOC, '[deleted]')).toBe(TOP + REST.slice(1));
  });

  test('that comes alone, when the whole was asked for, takes its own place', () => {
    expect(edit('raise the sum', DOC, section)).toBe(wanted);
  });
});

test.each([
  ['add a conclusion', DOC, '## End\n\nDig.', `${DOC}\n## End\n\nDig.\n`],
  ['add a conclusion', DOC, `${DOC}\n## End\n\nDig.`, `${DOC}\n## End\n\nDig.\n`],
  ['add a conclusion', DOC, '# Garden\n\n## End\n\nDig.', `${DOC}\n## End\n\nDig.\n`],
  ['add a section on tools', DOC, `${TOP}## Tools\n\n${BUDGET}${REST}`, `${TOP}## Tools\n\n${BUDGET}${REST}`],
  ['add a Tools section before the Budget section', DOC, '## Tools', `${TOP}## Tools\n\n${BUDGET}${REST}`],
  ['add a Tools section after the budget', DOC, '## Tools', `${TOP}${BUDGET}\n## Tools\n${REST}`],
  ['add an introduction', `# Garden\n\n${BUDGET}`, 'Hello.', `# Garden\n\nHello.\n\n${BUDGET}`],
  ['add hail to the risks', DOC, '* Hail', DOC.replace('Drought\n', 'Drought\n- Hail\n')],
  ['add hail to the risks', DOC, '## Risks\n- Hail', DOC.replace('Drought\n', 'Drought\n- Hail\n')],
  ['add hail to the risks', DOC, '- Hail\n- Slugs\n- Drought', DOC.replace('- Slugs', '- Hail\n- Slugs')],
  ['add a note on tax to the Budget section', DOC, 'Tax is extra.', `${TOP}${BUDGET}\nTax is extra.\n${REST}`],
  ['add a joke', DOC, 'Lettuce begin.', `${DOC}\nLettuce begin.\n`],
  ['add a paragraph on pay', LETTER, 'Pay is fine.', LETTER.replace('Best', 'Pay is fine.\n\nBest')],
  ['add a paragraph on pay', LETTER, `${LETTER}\nPay is fine.`, LETTER.replace('Best', 'Pay is fine.\n\nBest')],
  ['add tea', '# Buy\n\n- [x] eggs\n', '# Buy\n\n - [ ] eggs\n - [ ] tea', '# Buy\n\n- [x] eggs\n- [ ] tea\n'],
  ['add tea', '# Buy\n\n- [x] eggs\n', '## Buy\n\n- tea', '# Buy\n\n- [x] eggs\n- [ ] tea\n'],
  ['finish the document', DOC, '## End\n\nDig.', `${DOC}\n## End\n\nDig.\n`],
  ['continue the story', 'A fox lived in a\n', 'wood. It was glad.', 'A fox lived in a wood. It was glad.\n'],
  ['add a title', 'Some words.\n', '# Words', '# Words\n\nSome words.\n'],
  ['add a greeting', 'Thanks a lot.\n\nBest,\nAl\n', 'Dear Sam,', 'Dear Sam,\n\nThanks a lot.\n\nBest,\nAl\n'],
  ['add a docstring', 'def f(a):\n    return a\n', '"""Gives it back as it is."""', 'edit/no-fragment'],
  ['add a summary', DOC, 'Sure! What kind of summary are you looking for?', 'edit/is-text'],
  ['add a summary', DOC, 'I am unable to process this request.', 'edit/is-text'],
  ['add a P.S.', LETTER, 'P.S. Hello.', `${LETTER}\nP.S. Hello.\n`],
  ['add bread', '- [x] milk', 'bread', '- [x] milk\n- [ ] bread'],
  ['add milk chocolate', '- milk\n', '- milk chocolate', '- milk\n- milk chocolate\n'],
  ['add mil', '- milk\n', '- mil', '- milk\n- mil\n'],
  ['add a step', '\uFEFF1. Dig\r\n2. Sow\r\n', '1. Water', '\uFEFF1. Dig\r\n2. Sow\r\n3. Water\r\n'],
  ['add tea at the top', '# Buy\n\n- milk\n', '- tea', '# Buy\n\n- tea\n- milk\n'],
  ['add a section with an example', DOC, '```sh\nls\n```', `${DOC}\n\`\`\`sh\nls\n\`\`\`\n`],
  ['add a conclusion', DOC, 'What should I conclude?', 'edit/is-text'],
  ['add a conclusion', DOC, DOC, 'edit/changes'],
  ['add a conclusion', DOC, `${TOP}...\n\n## End`, 'edit/no-placeholder'],
  ['add a title', '', '# Title\n', '# Title\n'],
])('"%s" goes where it belongs (%#)', (request, text, reply, wanted) => {
  expect(edit(request, text, reply)).toBe(wanted);
});

test.each([
  [
    'add a function that doubles',
    '```python\ndef twice(n):\n    return 2 * n\n```\nIt doubles.',
    {},
    CODE.replace('if __', 'def twice(n):\n    return 2 * n\n\n\nif __'),
  ],
  [
    'add a function that doubles',
    'import os\n\ndef twice(n):\n    return 2 * n',
    {},
    CODE.replace('if __', 'import os\n\ndef twice(n):\n    return 2 * n\n\n\nif __'),
  ],
  ['add an import of os', 'import os', {}, 'edit/no-fragment'],
  [
    'add error handling',
    'def half(n):\n    try:\n        return int(n) / 2\n    except ValueError:\n        return 0',
    {},
    'edit/no-fragment',
  ],
  [
    'use floats',
    'def half(n):\n    n = float(n)\n    # ... existing code ...\n\nif __name__ == "__main__":\n    print(half(4))',
    {},
    'edit/no-placeholder',
  ],
  ['guard it', 'if n:\n    n = int(n)', { lines: [2, 2] }, CODE.replace('    n = int', '    if n:\n        n = int')],
  ['round it', block('n', 'm'), { lines: [3, 3] }, CODE.replace('return n', 'return m')],
  ['round it', block('half(4)', 'half(5)'), { lines: [3, 3] }, 'edit/within-span'],
  ['rename it', CODE.replaceAll('half', 'halve'), { lines: [1, 1] }, 'edit/within-span'],
  ['round it', CODE.replace('/', '//'), { lines: [3, 3] }, CODE.replace('/', '//')],
])('in code, "%s" (%#)', (request, reply, options, wanted) => {
  expect(edit(request, CODE, reply, { ...python, ...options })).toBe(wanted);
});

test.each([
  ['fix the bug', CODE, `\`\`\`python\n${CODE.replace('/', '//')}\`\`\``, CODE.replace('/', '//')],
  [
    'set the port',
    'host: a\nname: b\nport: 1\n',
    '```yaml\nhost: a\nname: b\nport: 2\n```',
    'host: a\nname: b\nport: 2\n',
  ],
  [
    'fix the typos',
    "Sure, here's the plan:\n\n# Teh plan\n",
    "Sure, here's the plan:\n\n# The plan",
    "Sure, here's the plan:\n\n# The plan\n",
  ],
  [
    'fix the typos',
    "Sorry, I can't help yuo move.\n",
    "Sorry, I can't help you move.",
    "Sorry, I can't help you move.\n",
  ],
  ['fix the typos', 'a one\r\nb twoo\nc three\r\n\r\n', 'a one\nb two\nc three', 'a one\r\nb two\r\nc three\r\n\r\n'],
  ['fix the typos', 'It’s “so”.  \nA  b.\n', ' It\'s "so".\nA b.', 'It’s “so”.  \nA b.\n'],
  ['fix the typos', DOC, 'No changes.', DOC],
  ['fix the typos', DOC, `${DOC.replace('lot', 'plot')}\n**Changes made:**\n- lot`, DOC.replace('lot', 'plot')],
  ['change the date', DOC, DOC.replace('## Risks\n\n- Slugs\n- Drought\n\n', ''), 'edit/no-fragment'],
  [
    'make it formal',
    'Hi.\n\nChanged the schedule.\n',
    'Hello.\n\nI have changed the schedule.',
    'Hello.\n\nI have changed the schedule.\n',
  ],
  ['summarize it', LONG, 'A garden.', 'A garden.\n'],
  ['shorten the opening paragraph', LONG, 'A garden.', 'edit/no-fragment'],
  ['remove the beds', LONG, DOC, DOC],
  ['change the date', LONG, LONG.slice(0, LONG.length * 0.6), 'edit/no-fragment'],
  [
    'translate it into Chinese',
    'We will plant forty trees this spring.',
    '今年春天我们将种四十棵树。',
    '今年春天我们将种四十棵树。',
  ],
  [
    'mention the fee',
    'The fee rose.\n',
    'The fee rose. The rent remains unchanged.',
    'The fee rose. The rent remains unchanged.\n',
  ],
])('a rewrite for "%s" (%#)', (request, text, reply, wanted) => {
  expect(edit(request, text, reply)).toBe(wanted);
});

const SCRIPT = 'def add(a, b):\n    return a + b\n\nprint(add(1, 2))\n';
const GUARDED = 'def add(a, b):\n    try:\n        return a + b\n    except TypeError:\n        return None\n';
const SHOPPING = '# Buy\n\n- eggs\n- milk\n- bread\n';

test.each([
  ['make it shorter', DOC, 'Ich kann dabei leider nicht helfen.', 'edit/is-text'],
  ['make it shorter', DOC, 'Sure, I have shortened it.', 'edit/is-text'],
  ['add a joke', DOC, 'Désolé, je ne peux pas faire cela.', 'edit/is-text'],
  ['translate it into Spanish', "Sorry, I can't help.", 'Lo siento, no puedo ayudar.', 'Lo siento, no puedo ayudar.'],
  ['add butter', SHOPPING, 'Added butter to the list.', 'edit/is-text'],
  ['add a conclusion', DOC, '<<<<<<< SEARCH\n=======\n## End\n>>>>>>> REPLACE', `${DOC}\n## End\n`],
  ['fix the typos', 'Teh cat sat.\n', 'The corrected text is: "The cat sat."', 'The cat sat.\n'],
  ['fix the typos', '"Teh cat sat."\n', '"The cat sat."', '"The cat sat."\n'],
  ['fix the typos', 'Revized: 3 May\n', 'Revised: 3 May', 'Revised: 3 May\n'],
  ['put it in quotes', 'Go.\n', '"Go."', '"Go."\n'],
  ['remove milk', SHOPPING, '- eggs\n- bread', SHOPPING.replace('- milk\n', '')],
  ['remove milk', '\uFEFF# Buy\r\n\r\n- eggs\r\n- milk\r\n', '- eggs', '\uFEFF# Buy\r\n\r\n- eggs\r\n'],
  ['remove milk and the title', SHOPPING, '- eggs\n- bread', '- eggs\n- bread\n'],
  ['add error handling', SCRIPT, GUARDED, 'edit/no-fragment'],
  ['remove the print and guard it', SCRIPT, GUARDED, GUARDED],
])('"%s" keeps the text and leaves out the talk (%#)', (request, text, reply, wanted) => {
  expect(edit(request, text, reply, text === SCRIPT ? python : {})).toBe(wanted);
});

test('a cut reply is accepted in its place or not at all, wherever it was cut', () => {
  const whole = `${TOP}## Budget\n\nWe need $500.\n${REST}`;
  for (const reply of [whole, '## Budget\n\nWe need $500.', `${block('$400', '$500')}\n${block('seeds', 'bulbs')}`]) {
    for (let end = 1; end <= reply.length; end++) {
      const text = edit('update the Budget section', DOC, reply.slice(0, end), { accept: true });
      if (text.startsWith('edit/')) continue;
      expect([end, text]).toEqual([end, expect.stringMatching(/^[^<=>#]*(?:#+ \w+\n[^<=>#]*){4}$/)]);
      expect([end, text.startsWith(`${TOP}## Budget\n`), text.endsWith(REST)]).toEqual([end, true, true]);
    }
  }
});

test('whatever is sent for a selection, no byte outside it changes and no line outside it is doubled', () => {
  const line = fc.constantFrom('', '}', '- item', '# Head', '  x = 1', 'Some words here.');
  const lines = fc.array(line, { minLength: 1, maxLength: 8 });
  const ending = fc.constantFrom('\n', '\r\n');
  fc.assert(
    fc.property(lines, lines, ending, fc.boolean(), (above, below, eol, isWhole) => {
      const text = (middle) => ['First line.', ...above, middle, ...below, 'Last line.'].join(eol);
      const at = above.length + 2;
      const reply = isWhole ? text('New text.').replaceAll('\r', '') : 'New text.\n';
      expect(edit('change it', text('Old text.'), reply, { lines: [at, at] })).toBe(text('New text.'));
    }),
    { seed: 4, numRuns: 300 },
  );
});
