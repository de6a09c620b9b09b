import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Decoder } from './decoder.ts';

const names = (inputs) => inputs.map((input) => input.name ?? input.text ?? input.shade);

const SAMPLES = [
  ['a', 'a'],
  ['🌳', '🌳'],
  ['\r', 'enter'],
  ['\n', 'ctrl+j'],
  ['\x17', 'ctrl+w'],
  ['\x1b[A', 'up'],
  ['\x1bOH', 'home'],
  ['\x1b[1;6D', 'ctrl+shift+left'],
  ['\x1b[13;2u', 'shift+enter'],
  ['\x1b[27;2;13~', 'shift+enter'],
  ['\x1b\r', 'alt+enter'],
  ['\x1bb', 'alt+b'],
  ['\x1b[99~', 'unknown'],
  ['\x1b[200~one\r\ntwo\x1b[A\x03\x1b[201~', 'one\ntwo\x1b[A\x03'],
  ['\x1b]11;rgb:ffff/ffff/eeee\x07', 'light'],
  ['\x1b]11;rgb:1c/1c/1c\x1b\\', 'dark'],
];

test('gives the same keys wherever the input is cut', () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...SAMPLES)),
    fc.integer({ min: 1, max: 9 }),
    (samples, size) => {
      const decoder = new Decoder();
      const chunks =
        samples
          .map(([sent]) => sent)
          .join('')
          .match(new RegExp(`.{1,${size}}`, 'gsu')) ?? [];
      expect(names(chunks.flatMap((chunk) => decoder.decode(chunk)))).toEqual(samples.map(([, name]) => name));
    },
  );
  fc.assert(property, { seed: 1 });
});

test('takes an Escape for the key only when nothing follows in time', () => {
  const decoder = new Decoder();
  expect(decoder.decode('\x1b')).toEqual([]);
  expect(names(decoder.decode('', true))).toEqual(['esc']);
  expect(names(decoder.decode('\x1b\t\x1b\x1b[B'))).toEqual(['esc', 'tab', 'esc', 'down']);
});
