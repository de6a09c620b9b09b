import { expect, test } from 'vitest';
import { Field } from './field.ts';

test.each([
  ['one\n\ttwo\n', '\t'],
  ['one\ttwo\n  three\n', '  '],
])('indents %j with %j', (text, indent) => {
  const field = new Field(text);
  field.indent();
  expect(field.text).toBe(text + indent);
});
