import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dotted, settingsIn, withSetting } from './edit.ts';

const KEYS = [['model'], ['models', 'code'], ['providers', 'a', 'model'], ['providers', 'b.c', 'models', 'chat']];
const STARTS = [
  '',
  '# note\n',
  'models.chat = "x" # note\n',
  '# note\n[providers.a] # note\napi = "chat"',
  '[models]\r\n',
];

test('any run of changes gives exactly those settings, and keeps every comment', () => {
  const change = fc.tuple(fc.constantFrom(...KEYS), fc.option(fc.oneof(fc.string(), fc.nat()), { nil: undefined }));
  fc.assert(
    fc.property(fc.constantFrom(...STARTS), fc.array(change), (start, changes) => {
      const expected = {
        ...settingsIn(start),
        ...Object.fromEntries(changes.map(([keys, value]) => [dotted(keys), value])),
      };
      const text = changes.reduce((text, [keys, value]) => withSetting(text, keys, value), start);
      expect(settingsIn(text)).toEqual(expected);
      expect(text.match(/# note/g)).toEqual(start.match(/# note/g));
    }),
    { seed: 1 },
  );
});
