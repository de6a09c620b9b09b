import { expect, test } from 'vitest';
import { entryOf } from '../state/events.ts';
import { Conversation } from '../state/state.ts';
import { rowText } from '../text/row.ts';
import { transcriptSource } from './transcript.ts';

function linesOf(texts, turns = []) {
  const entries = texts.map((text) => entryOf({ role: 'user', text }));
  const source = transcriptSource(Object.assign(new Conversation({ id: 's', title: '' }), { entries, turns }), 40);
  return Array.from({ length: source.length }, (_, index) => rowText(source.rowsAt(index).at(0)));
}

test('a gap follows each entry, but the last only when a turn comes after it', () => {
  const queued = [{ status: 'queued', excerpt: 'next' }];
  expect(linesOf(['one\ntwo', '', 'three'])).toEqual(['▌ one', '▌ two', '', '', '▌ three']);
  expect(linesOf(['one'], queued)).toEqual(['▌ one', '', '▌ queued: next']);
  expect(linesOf([], queued)).toEqual(['▌ queued: next']);
  expect(linesOf([])).toEqual([]);
});
