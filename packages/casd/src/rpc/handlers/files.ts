import { basename } from 'node:path';
import { pathFor } from '../../caller.ts';
import type { Services } from '../../services.ts';
import { isFolder } from '../../workspace/disk.ts';
import { exportWorkspace } from '../../workspace/export.ts';
import { withoutContent } from '../../workspace/workspaces.ts';
import type { HandlersOf } from '../peer.ts';

export type FileMethod = `workspace/${'open' | 'save' | 'export'}`;

export function fileHandlers(services: Services): HandlersOf<FileMethod> {
  const { store, names, intake, workspaces, files, projects } = services;
  return {
    async 'workspace/open'({ path: given, ...placement }, peer) {
      const path = pathFor(peer, given);
      const opened = await peer.inOrder(
        store.db.unhurried(() => {
          const session = intake.enterSession(placement, peer, basename(path));
          return isFolder(path) ? projects.enter(session, path) : withoutContent(files.open(session, path));
        }),
      );
      return opened.type === 'project' ? projects.refresh(opened.id) : opened;
    },
    'workspace/save': ({ workspace, path, ifChanged }, peer) =>
      peer.inOrder(files.save(names.workspace(workspace, peer.cwd).id, path && pathFor(peer, path), ifChanged)),
    async 'workspace/export'({ workspace, path, html }, peer) {
      const { id } = names.workspace(workspace, peer.cwd);
      const exported = await peer.inOrder(store.db.unhurried(() => workspaces.get(id)));
      return { path: await exportWorkspace(exported, peer, path, html) };
    },
  };
}
