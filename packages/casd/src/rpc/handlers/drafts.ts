import type { Services } from '../../services.ts';
import { withoutContent } from '../../workspace/workspaces.ts';
import { type HandlersOf, unhurried } from '../peer.ts';

export function draftHandlers({ store, kept, names }: Services): HandlersOf<`draft/${string}`> {
  return {
    'draft/accept': unhurried(store.db, ({ session, workspace: name }, { cwd }) => {
      const within = session === undefined && name !== undefined ? undefined : names.session(session, cwd);
      const { workspace, report } = kept.accept(within, name);
      return { ...withoutContent(workspace), reply: report };
    }),
  };
}
