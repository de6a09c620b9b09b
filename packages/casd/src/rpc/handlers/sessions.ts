import type { Snapshot } from '@cas/protocol';
import { inOneGo } from '../../pacing.ts';
import type { Services } from '../../services.ts';
import { oneLine } from '../../text.ts';
import { type HandlersOf, unhurried } from '../peer.ts';

export function sessionHandlers(services: Services): HandlersOf<`session/${string}`> {
  const { store, events, names, intake, views, turns, search } = services;
  return {
    'session/attach'({ session, new: fresh }, peer) {
      const id = store.db.unsynced(() => intake.enterSession(fresh ? {} : { session, latest: true }, peer, ''));
      const subscribe = (): Snapshot => {
        const snapshot = views.snapshot(id);
        peer.watchSession(id);
        return snapshot;
      };
      return peer.inOrder(store.db.unhurried(subscribe));
    },
    'session/get': ({ session }, { cwd }) => views.session(names.session(session, cwd)),
    'session/list': () => views.sessions(),
    'session/messages': unhurried(store.db, ({ session, before }, { cwd }) =>
      views.messages(names.session(session, cwd), before),
    ),
    'session/rename'({ session, title: given }, { cwd }) {
      const id = names.session(session, cwd);
      const title = oneLine(given);
      store.sessions.rename(id, title);
      events.publish(id, null, { type: 'session', title });
      return views.session(id);
    },
    async 'session/remove'({ session }, { cwd }) {
      const id = names.session(session, cwd);
      const cancelTurns = (): Promise<unknown> => Promise.all(turns.unfinishedIn(id).map((turn) => turns.cancel(turn)));
      await cancelTurns();
      await store.db.inSlices(removeBulkOf(id, services));
      // More may have been sent meanwhile.
      await cancelTurns();
      store.db.transaction(() => {
        inOneGo(removeBulkOf(id, services));
        store.sessions.remove(id);
        events.publish(id, null, { type: 'session-removed' });
      });
      await search.scrub();
      return null;
    },
  };
}

/** Erased text is overwritten, so a large session would take too long to remove in one step. */
function* removeBulkOf(session: string, { store, workspaces }: Services): Generator<void> {
  for (let row = store.workspaces.anyIn(session); row; row = store.workspaces.anyIn(session)) {
    workspaces.remove(row.id);
    yield;
  }
  while (store.sessions.removeSomeHistory(session)) yield;
}
