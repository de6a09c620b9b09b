import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { resuming } from './resuming.ts';

async function carryOn(kept, more, size = 7) {
  const model = {
    traits: { contextTokens: 8000, maxOutputTokens: 1000 },
    async generate({ onDelta }) {
      for (let at = 0; at < more.length; at += size) onDelta({ type: 'text', text: more.slice(at, at + size) });
      return { text: more, stop: 'end' };
    },
  };
  let streamed = '';
  const onDelta = (delta) => {
    streamed += delta.text;
  };
  const { text } = await resuming(model, kept).generate({ system: '', messages: [], onDelta });
  expect(streamed).toBe(text);
  return text;
}

test.each([
  ['# Plan\n\nWe will pl', 'ant trees.', '# Plan\n\nWe will plant trees.'],
  ['# Plan\n\nWe will pl', 'We will plant trees.', '# Plan\n\nWe will plant trees.'],
  ['# Plan\n\nWe will pl', "Sure, here's the rest:\n\nWe will plant.", '# Plan\n\nWe will plant.'],
  ['# Plan\n\nWe will pl', '# Plan\n\nLet us plant.', '# Plan\n\nLet us plant.'],
  ['- milk\n- eggs', '- tea', '- milk\n- eggs\n- tea'],
  ['```\nif a:\n    pri', '```python\n    print(a)\n```', '```\nif a:\n    print(a)\n```'],
  ['One.\n', '```markdown\nTwo.\n```', '```markdown\nOne.\nTwo.\n```'],
  ['It is healthy and not too', '...healthy and not too dry.', 'It is healthy and not too dry.'],
  ['It is not too', '… dry.', 'It is not too dry.'],
  ['```\nsum(', '...values)', '```\nsum(...values)'],
  ['One.', '', ''],
])('joins %j and %j', async (kept, more, text) => {
  expect(await carryOn(kept, more)).toBe(text);
});

test('a refusal is not joined on', async () => {
  await expect(carryOn('One.', "I'm sorry, I can't continue this.")).rejects.toThrow('would not go on');
});

test('gives the whole once, from whichever line the model starts again and however it is split', async () => {
  const whole = Array.from({ length: 60 }, (_, n) => `Line ${n} holds ${n * 37} things.\n`).join('');
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: whole.length - 1 }),
      fc.nat(),
      fc.integer({ min: 1, max: 90 }),
      async (cut, back, size) => {
        const from = whole.lastIndexOf('\n', back % cut) + 1;
        expect(await carryOn(whole.slice(0, cut), whole.slice(from), size)).toBe(whole);
      },
    ),
    { seed: 2, numRuns: 200 },
  );
});
