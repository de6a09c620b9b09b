import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Unwrapper, unwrap } from './index.ts';

/** In these samples ´ stands for a backtick fence. */
const fences = (text) => text.replaceAll('´', '```');
const README = '# Tool\n\n´sh\nnpm i\n´\n\nThen:\n\n´\ntool run\n´\n\n- Step:\n  ´\n  x\n  ´\n\nThe end.\n';

const WRAPPED = [
  ['document', "Sure! Here's a proposal:\n\n", '# Plan\n\nText', ''],
  ['document', 'Certainly!\n\nHere’s the letter you asked for:\n\n', 'Dear Sam,\n\nLet me know if you can come.', ''],
  ['document', 'Here is a short poem about rain.\n\n', '# Rain\n', ''],
  ['document', "Here's the draft:\n\n", 'Here is why we must act.\n', ''],
  ['document', "Here's the draft:\n\n", 'Okay.\nShe left.\n', ''],
  ['document', 'Of course! Here is the post:\n\n', '---\ntitle: A\n---\nText\n', ''],
  ['document', 'Here is the memo:\n\n---\n\n', '# Memo\n', ''],
  ['document', '´markdown\n', README, '´'],
  ['document', 'Sure:\n`´md\n', README, '`´\nDone.'],
  ['document', '´\n', README, '´\n\nLet me know if you want more.'],
  ['document', '´markdown\r\n', '# A\r\n\r\n´\r\nrun\r\n´\r\n', '´\r\n'],
  ['document', '´markdown\n', '# A\n', '´\n\nTo preview it:\n\n´\nglow a.md\n´\n'],
  ['document', '´markdown\n', '# A\n', '´\nTo preview it:\n´\nglow a.md\n´\n'],
  ['document', '´markdown\n', '# A\n\n´\n\nspaced\n\n´\n\nEnd\n', '´'],
  ['document', '´markdown\n', '# A\n\n´markdown\n# B\n´\n', '´'],
  ['document', '´text\n', 'Dear Sam,\nHello.\n', '´\n'],
  ['document', "Here's the note:\n´\n", 'Dear Sam\n', '´\nThat should do.'],
  ['document', "Here's a toast for Ana:\n\n", 'Friends,', ''],
  ['code', '以下是代码：\n´js\n', 'f();\n', '´'],
  ['code', 'Sure!\n\n# Script\n\n> A note\n´js\n', 'const a = `\n´\nx\n´\n`;\n', '´'],
  ['list', 'Here are ten ideas:\n', '1. One\n2. Two', ''],
  ['list', '´\n', '- a\n- b\n', '´\nAdd your own.'],
  ['code', '\n´python\n', 'import os\n', '´'],
  ['code', 'Here is the script:\n\n', 'import os\n', ''],
  ['code', 'To do this, walk the folder.\n\n1. List\n2. Rename\n\n**main.py**\n´py\n', 'x = 1\n', '´\n'],
  ['code', '´python\n', 'x = 1\n', '´\nUsage:\n´\npython x.py\n´\n'],
  ['code', '´python\n', 'def f():\n    """\n    ´\n    f()\n    ´\n    """\n', '´\nRun:\n´sh\nf\n´'],
  ['code', '´python\n', 'DOC = """\n´\n\nf()\n´\n´sh\nx\n´\n"""\nq = \'"""\'  # """\n', '´\n\nDone'],
  ['code', '´bash\n', "cat > a.md <<'EOF'\n´\nrun\n´\nEOF\necho done\n", '´\nNotes'],
  ['code', '´bash\n', 'cat <<end\n´\nrun\n´\nend\n', '´\nNotes'],
  ['code', '´rust\n', 'let a = r#"\n´\nx\n´\n"#;\nlet b = 1 << N;\n', '´\nThat prints it.'],
  ['code', '´js\n', '/*\n´\nf()\n´\n*/\nf();\n', '´'],
  ['code', 'First install it:\n´bash\npip install requests\n´\nThen run:\n´python\n', 'import requests\n', '´'],
  ['code', '´bash\n', 'pip install requests\n', '´\nThat installs it.'],
].map((row) => row.map(fences));

const UNTOUCHED = [
  ...['', '\n\n', 'Sure', '# Title', '\n  Indented\n\n', '---\ntitle: A\n---\n', README].map((text) => [
    'document',
    text,
  ]),
  ['document', 'Here is why we must act.\n\n# Reasons\n'],
  ['document', 'Here is what we know:\n\n- a\n'],
  ['document', 'Here is the thing:\n\nNobody came.\n'],
  ['document', 'Here is the report you asked for.\n\nBest,\nAna\n'],
  ['document', 'Of course, not everyone agrees.\n\n# Why\n'],
  ['document', 'Below is a summary of the quarter.\n\n## Sales\n'],
  ['document', "Here's a question:\n\nWho pays?\n"],
  ['document', 'Sure enough, it rained.\n'],
  ['document', '´\nnpm i\n´\n\nThis script installs it.\n'],
  ['document', "Sure! Here's a proposal:\n"],
  ['document', '´python\nx = 1\n´\n\nThis code sets x.\n'],
  ['document', '´\n# install\nnpm i\n´\n\nThen start it.\n'],
  ['document', '´\nnpm i\n´\n\nNote: it needs Node.\n\n## Usage\n\nRun it.\n'],
  ['list', '- Sure thing\n- ´\n'],
  ['code', '"""\n´\nf()\n´\n"""\n'],
  ['code', 'ok = True\n´\n'],
  ['code', 'ok:\n  - a\n'],
  ['code', 'Option Explicit\nDim x\n'],
  ['code', 'Name: tool\nDescription: >\n  Use it so:\n  ´\n  tool\n  ´\n'],
].map((row) => row.map(fences));

function stream(type, chunks) {
  const unwrapper = new Unwrapper(type);
  const text = chunks.map((chunk) => unwrapper.push(chunk)).join('') + unwrapper.end();
  return { text, language: unwrapper.language, aside: unwrapper.aside };
}

test.each(WRAPPED)('a %s loses %j around %j', (type, before, content, after) => {
  expect(unwrap(type, before + content + after)).toBe(content);
  expect(stream(type, [...(before + content + after)]).text).toBe(content);
});

test.each(UNTOUCHED)('a %s stays as %j', (type, reply) => {
  expect(unwrap(type, reply)).toBe(reply);
  expect(stream(type, [...reply]).text).toBe(reply);
});

test('reports the language and the remarks', () => {
  expect(stream('code', [fences('´Python title="a"\nx\n´\n\nEnjoy!\n')])).toEqual({
    text: 'x\n',
    language: 'python',
    aside: 'Enjoy!',
  });
});

test('a document that goes on after its wrapping fence keeps the rest', () => {
  expect(unwrap('document', fences('´markdown\n# A\n´\n\n## B\nText\n'))).toBe('# A\n\n## B\nText\n');
});

test('an indented fence loses its indentation', () => {
  expect(unwrap('code', fences('Steps:\n1. Save this:\n   ´py\n   if a:\n       b\n   ´\n'))).toBe('if a:\n    b\n');
});

describe('holding back', () => {
  test.each([
    ['document', '#'],
    ['document', 'Dear'],
    ['document', 'The'],
    ['document', 'Here is why '],
    ['list', '-'],
    ['code', 'import'],
    ['code', '#!/bin'],
    ['code', '# A comment'],
    ['code', 'SELECT'],
  ])('a %s that starts with %j goes out at once', (type, chunk) => {
    expect(new Unwrapper(type).push(chunk)).toBe(chunk);
  });

  test('fenced content goes out before its line ends', () => {
    expect(new Unwrapper('code').push(fences('Sure:\n´py\nimp'))).toBe('imp');
    expect(new Unwrapper('document').push(fences('´markdown\n# A\n´\nrun\n´\nMore'))).toBe(
      fences('# A\n´\nrun\n´\nMore'),
    );
  });

  test.each([
    ['document', '´markdown\n', '# A\n´\nnpm ins'],
    ['document', '´markdown\n', '# A\n``'],
    ['code', '´py\n', 'DOC = """\n´\nf('],
    ['document', '', "Here's a"],
  ])('a cut %s releases what was held', (type, before, content) => {
    expect(unwrap(type, fences(before + content))).toBe(fences(content));
  });
});

test('any reply gives one unbroken piece of itself, however it is split', () => {
  const piece = fc.constantFrom(
    ...[
      '\n',
      '\n',
      '\n\n',
      '\r\n',
      ' ',
      '´',
      '´\n',
      '´py\n',
      '´bash\n',
      '´markdown\n',
      '`',
      '~~~',
      '"""',
      '---',
      '#',
      '# A',
      '**',
      '- ',
      '1.',
    ].map(fences),
    ...[
      'Sure',
      'Okay',
      '!',
      ':',
      '.',
      'Here is',
      ' why',
      ' a list',
      'To',
      'x',
      'ok',
      'Let me know',
      'pip install a\n',
      'y'.repeat(700),
    ],
  );
  const type = fc.constantFrom('document', 'list', 'code');
  fc.assert(
    fc.property(type, fc.array(piece, { maxLength: 14 }), (kind, pieces) => {
      const reply = pieces.join('');
      const whole = stream(kind, [reply]);
      expect(stream(kind, pieces)).toEqual(whole);
      expect(stream(kind, reply.match(/y+|[^y]/g) ?? [])).toEqual(whole);
      expect(reply.replace(/[\s`~]/g, '')).toContain(whole.text.replace(/[\s`~]/g, ''));
      if (!/^\s*(?:[A-Z`~*]|ok|##)/.test(reply)) expect(whole.text).toBe(reply);
    }),
    { seed: 13, numRuns: 3000 },
  );
});
