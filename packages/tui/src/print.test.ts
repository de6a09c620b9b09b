import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesOf, newEmulator } from '../../../tests/support/terminal.ts';
import { createPrinter } from './print.ts';

const DOCUMENT = { type: 'document', language: null };
const MARKDOWN = `\ufeff# Title\r
Some **bold**, ~~gone~~ and \`code\` &amp; a [link](https://a.example) that wraps.

1. one
   - [x] 植樹 done
> quoted

| Item | Cost |
|---|--:|
| Saplings for the long street | 3 |

\`\`\`py
# not a heading
\`\`\`
end`;

async function printed(chunks, { kind = DOCUMENT, env = {}, rows = 24, isEnded = true } = {}) {
  const emulator = newEmulator(30, rows);
  let raw = '';
  const printer = createPrinter({ columns: 30, rows, write: (text) => (raw += text) }, kind, env);
  for (const chunk of chunks) printer.write(chunk);
  if (isEnded) printer.end();
  await new Promise((resolve) => emulator.write(raw, resolve));
  return { raw, text: linesOf(emulator).join('\n').trimEnd() };
}

test('renders Markdown', async () => {
  expect((await printed([MARKDOWN])).text).toBe(`Title
Some bold, gone and code & a
link (https://a.example) that
wraps.

1. one
   [✓] 植樹 done
▎ quoted

Item                   │ Cost
───────────────────────┼─────
Saplings for the long  │    3
street                 │

╭─ py
# not a heading
╰─
end`);
});

const WRAPPED = `We will plant forty trees along the hottest of the **long
streets** of the town, and water them for three summers so
that they take root.
- An item of a list can be wrapped in just the same way as
  any paragraph.
> A quote can be wrapped as well, if its lines are as long
> as this.

**From:** the committee for parks and the gardens of the town
**To:** all
Roses are red,
and so on.
`;

test('reflows what was wrapped at a margin, and keeps the breaks that were meant', async () => {
  expect((await printed([WRAPPED])).text).toBe(`We will plant forty trees
along the hottest of the long
streets of the town, and
water them for three summers
so that they take root.
• An item of a list can be
  wrapped in just the same
  way as any paragraph.
▎ A quote can be wrapped as
▎ well, if its lines are as
▎ long as this.

From: the committee for parks
and the gardens of the town
To: all
Roses are red,
and so on.`);
});

test('ends with the same screen however the text was cut, and however low the terminal is', async () => {
  const source = `${MARKDOWN}\n${WRAPPED}`;
  const { text } = await printed([source]);
  const property = fc.asyncProperty(
    fc.integer({ min: 1, max: 40 }),
    fc.integer({ min: 2, max: 30 }),
    async (size, rows) => {
      expect((await printed(source.match(new RegExp(`.{1,${size}}`, 'gsu')), { rows })).text).toBe(text);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('shows a line before it is finished', async () => {
  expect((await printed(['- a **b**', ' c'], { isEnded: false })).text).toBe('• a b c');
});

test('colours code and diffs, but not plain text or anything under NO_COLOR', async () => {
  const code = (language, text, env) => printed([text], { kind: { type: 'code', language }, env });
  expect((await code('python', 'import os\n')).raw).toBe('\x1b[0;35mimport\x1b[0m os\n');
  expect((await code('diff', '-a\n+b\n')).raw).toBe('\x1b[0;31m-a\x1b[0m\n\x1b[0;32m+b\x1b[0m\n');
  expect((await code('text', '# *a*\t\x1b[2J\n')).raw).toBe('# *a*\t␛[2J\n');
  expect((await printed([MARKDOWN], { env: { NO_COLOR: '1' } })).raw).not.toContain('\x1b');
});

test('prints a very long line of code whole, and survives deep nesting', async () => {
  const line = 'x = 1; '.repeat(2000);
  expect((await printed([`${line}\n`], { kind: { type: 'code', language: 'text' } })).raw).toBe(`${line}\n`);
  expect((await printed([`${'>'.repeat(900)}${'[*'.repeat(900)} end`])).text).toMatch(/end$/);
});
