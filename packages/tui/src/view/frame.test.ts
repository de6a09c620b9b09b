import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openEditor } from '../actions/editor.ts';
import { applySnapshot } from '../state/events.ts';
import { newPicker } from '../state/overlay.ts';
import { State } from '../state/state.ts';
import { Scroller } from '../text/scroller.ts';
import { frame } from './frame.ts';

const pieces = [
  'word ',
  '植樹',
  '👩‍🌾',
  '\t',
  '\n',
  '\r\n',
  '| a | b |\n|-|-|\n',
  '```js\n',
  '> - [ ] ',
  '**',
  '\x1b',
  'x'.repeat(90),
];
const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }).map((parts) => parts.join(''));

const SCENES = [
  () => {},
  (state) => Object.assign(state, { focus: 'workspace' }),
  (state) => Object.assign(state, { focus: 'approval' }),
  (state) => openEditor({ state }, state.chat.active),
  (state, text) => state.say(text),
  (state, text) => Object.assign(state, { completions: Array(12).fill({ label: text, detail: text }) }),
  (state) => Object.assign(state, { overlay: { kind: 'help', scroller: new Scroller() } }),
  (state, text) =>
    Object.assign(state, { overlay: newPicker({ title: text, choices: [{ label: text, explain() {} }] }) }),
];

function stateOf(text, type, isAsking) {
  const state = new State();
  const workspaces = ['a', 'b', 'c'].map((id) => ({ id, title: text, type, version: 1, language: null }));
  applySnapshot(state, {
    session: { id: 's', title: text },
    messages: ['user', 'assistant', 'output'].map((role, id) => ({ id, role, text })),
    workspaces,
    active: { ...workspaces[1], content: text },
    turns: [],
    approvals: isAsking ? [{ id: 'p', tool: 'write', summary: text, detail: text }] : [],
  });
  state.composer.insert(text);
  return state;
}

test('every panel and caret stays on a screen of any size', () => {
  const sizes = fc.record({ width: fc.integer({ min: 1, max: 130 }), height: fc.integer({ min: 1, max: 40 }) });
  const types = fc.constantFrom('document', 'code');
  const property = fc.property(
    texts,
    sizes,
    types,
    fc.boolean(),
    fc.constantFrom(...SCENES),
    (text, size, type, isAsking, scene) => {
      const state = stateOf(text, type, isAsking);
      scene(state, text);
      for (const { left, top, width, height, caret } of frame(state, size)) {
        expect(Math.min(left, top, size.width - left - width, size.height - top - height)).toBeGreaterThanOrEqual(0);
        if (caret) expect(caret.x).toBeLessThan(width - 2);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 600 });
});
