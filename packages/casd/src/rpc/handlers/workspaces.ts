import type { Caller } from '../../caller.ts';
import type { Services } from '../../services.ts';
import { fileNameOf } from '../../workspace/export.ts';
import type { History } from '../../workspace/history.ts';
import { kindOfFile } from '../../workspace/languages.ts';
import { withoutContent } from '../../workspace/workspaces.ts';
import { type HandlersOf, type Peer, unhurried } from '../peer.ts';
import type { FileMethod } from './files.ts';

export function workspaceHandlers(services: Services): Omit<HandlersOf<`workspace/${string}` | 'search'>, FileMethod> {
  const { store, names, intake, workspaces, approvals, search, historyOf } = services;
  const idOf = ({ workspace }: { workspace?: string | undefined }, { cwd }: Caller): string =>
    names.workspace(workspace, cwd).id;
  const withHistory =
    <P extends { workspace?: string | undefined }, R>(act: (history: History, id: string, params: P) => Promise<R>) =>
    (params: P, peer: Peer): Promise<R> => {
      const workspace = names.workspace(params.workspace, peer.cwd);
      const acting = act(historyOf(workspace), workspace.id, params);
      // A project may be held by a turn that is waiting for this client's answer.
      return workspace.type === 'project' ? acting : peer.inOrder(acting);
    };

  return {
    'workspace/list': ({ session, closed }, { cwd }) =>
      store.workspaces.list({ session: session && names.session(session, cwd), closed }),
    search: ({ words, limit }) => search.find(words, limit),
    'workspace/find': unhurried(store.db, (params, peer) => {
      const workspace = workspaces.get(idOf(params, peer));
      return { ...withoutContent(workspace), fileName: fileNameOf(workspace) };
    }),
    'workspace/get': unhurried(store.db, (params, peer) => workspaces.get(idOf(params, peer), params.at)),
    'workspace/create': unhurried(store.db, ({ title, type, content, ...placement }, peer) => {
      const session = intake.enterSession(placement, peer, title);
      const kind = { ...kindOfFile(title, content), ...(type && { type }) };
      return withoutContent(workspaces.create({ session, title, ...kind, content, author: 'user', note: 'created' }));
    }),
    'workspace/put': withHistory((history, id, { content, base }) => history.put(id, content, base)),
    'workspace/update': ({ workspace, ...settings }, { cwd }) =>
      workspaces.update(names.workspace(workspace, cwd, { closed: settings.closed === false }).id, settings),
    async 'workspace/remove'(params, peer) {
      const id = idOf(params, peer);
      approvals.withdraw(({ workspace }) => workspace === id);
      workspaces.remove(id);
      await search.scrub();
      return null;
    },
    'workspace/log': (params, peer) => store.versions.log(idOf(params, peer)),
    'workspace/diff': withHistory((history, id, range) => history.diff(id, range)),
    'workspace/undo': withHistory((history, id) => history.undo(id)),
    'workspace/redo': withHistory((history, id) => history.redo(id)),
    'workspace/restore': withHistory((history, id, { version }) => history.restore(id, version)),
  };
}
