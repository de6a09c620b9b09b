import { CasError, isFinished, type Turn } from '@cas/protocol';
import { route } from '../../intent/index.ts';
import { singleFile } from '../../pacing.ts';
import type { Services } from '../../services.ts';
import { theOne } from '../../shell/names.ts';
import { describeRoute } from '../../shell/routing.ts';
import { type HandlersOf, unhurried } from '../peer.ts';

export function turnHandlers(services: Services): HandlersOf<`${'turn' | 'intent' | 'approval' | 'grant'}/${string}`> {
  const { store, names, intake, views, turns, approvals, plugins } = services;
  return {
    'turn/start'(request, peer) {
      const follow = ({ session, id }: Turn): unknown => request.follow && peer.followTurn(session, id);
      return peer.inOrder(singleFile().then(() => intake.start(request, peer, follow)));
    },
    'turn/preview': async (request, peer) => (await plugins.preview(request)) ?? intake.preview(request, peer),
    'turn/attach': unhurried(store.db, ({ turn: name }, peer) => {
      const turn = names.turn(name, peer.cwd);
      const result = views.result(turn);
      if (!isFinished(turn.status)) peer.followTurn(turn.session, turn.id);
      return result;
    }),
    async 'turn/wait'({ turn }, { cwd }) {
      const ended = await turns.ending(names.turn(turn, cwd));
      return store.db.unhurried(() => views.result(ended));
    },
    'turn/cancel'({ turn: name }, { cwd }) {
      const named = names.turn(name, cwd);
      const turn = name && named.id.startsWith(name) ? named : turns.unfinishedIn(named.session)[0];
      if (!turn || isFinished(turn.status)) {
        throw new CasError('not-found', `There is nothing to cancel: turn ${named.id} has ended (${named.status}).`);
      }
      return turns.cancel(turn);
    },
    'intent/preview': async (input) => (await plugins.preview(input)) ?? describeRoute(route(input)),
    'approval/list': () => store.approvals.pending(),
    'approval/answer': ({ approval, answer }) => approvals.answer(approval, answer),
    'grant/list': () => store.approvals.grants(),
    'grant/revoke'({ grant }) {
      store.approvals.revoke(theOne('grant', grant, store.approvals.grants(), 'cas grants').id);
      return null;
    },
  };
}
