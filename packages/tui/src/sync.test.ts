import { expect, test } from 'vitest';
import { ACTIONS } from './actions/index.ts';
import { newTab, State, showContent } from './state/state.ts';
import { loadTab } from './sync.ts';

test.each([
  ['tick', '- [x] milk'],
  ['saveAndStop', 'buy - milk'],
])('does not fetch back what %s is writing', async (action, written) => {
  const tab = newTab({ id: 'w', type: 'list', version: 1 });
  showContent(tab, '- milk', 1);
  const methods = [];
  let loading = Promise.resolve();
  const call = async (method) => {
    methods.push(method);
    tab.info = { ...tab.info, version: 2 };
    loading = loadTab(app, tab);
    return { workspace: tab.info, changes: [], merged: false, conflicts: 0 };
  };
  const app = { state: new State(), link: { call, peek: call }, shelf: { drop() {} } };
  app.state.chat.active = tab;
  if (action === 'saveAndStop') await ACTIONS.startEditing(app);
  app.state.editing?.field.insert('buy ');

  await ACTIONS[action](app);
  await loading;
  expect([methods, tab.page.text]).toEqual([['workspace/put'], written]);
});
