import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ThinkFilter } from './think-filter.ts';

function filter(whole, cuts = []) {
  const out = { text: '', thinking: '' };
  const thinkFilter = new ThinkFilter((type, text) => {
    out[type] += text;
  });
  const edges = [0, ...cuts.map((cut) => cut % (whole.length + 1)).sort((a, b) => a - b)];
  for (const [index, edge] of edges.entries()) thinkFilter.push(whole.slice(edge, edges[index + 1]));
  thinkFilter.end();
  return out;
}

const textOf = (...pieces) => fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''));
const tricky = textOf('<think>', '</think>', '<', '</', '<th', 'ink>', 'think', ' ', '\n', 'a', '語');
const cuts = fc.array(fc.nat(), { maxLength: 40, size: 'max' });
const settings = { seed: 1, numRuns: 1000 };

test('a leading block is hidden however it is split, and later tags stay', () => {
  const thinking = tricky.filter((text) => !text.includes('</think>'));
  const blank = textOf(' ', '\n', '\r\n');
  const property = fc.property(blank, thinking, blank, tricky, cuts, (before, thought, after, rest, at) => {
    const text = `  Answer${rest}`;
    expect(filter(`${before}<think>${thought}</think>${after}\n${text}`, at)).toEqual({ text, thinking: thought });
  });
  fc.assert(property, settings);
});

test('text with no leading block passes unchanged', () => {
  const plain = tricky.filter((text) => !text.trimStart().startsWith('<think>'));
  fc.assert(
    fc.property(plain, cuts, (text, at) => void expect(filter(text, at)).toEqual({ text, thinking: '' })),
    settings,
  );
});

test('a block that never closes is all thinking', () => {
  expect(filter('<think>half a thought </thi')).toEqual({ text: '', thinking: 'half a thought </thi' });
});
