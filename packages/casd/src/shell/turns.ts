import { untilAborted } from '@cas/kas/loop';
import { CasError, type Draft, type Failure, type Turn } from '@cas/protocol';
import type { Reply, TurnRequest } from '../agents/agent.ts';
import type { Caller } from '../caller.ts';
import { explain } from '../faults.ts';
import { type Focus, LiveTurn, type TurnServices } from './live-turn.ts';

/** How long a stopped agent gets to put its things away before the turn ends without it. */
const GRACE_MS = 2000;

const INTERRUPTED = 'The daemon stopped before this turn had finished.';

type Handler = (turn: LiveTurn) => Promise<Reply>;

interface Entry {
  turn: LiveTurn;
  finished: Promise<void>;
}

/** Runs each session's turns in order, and different sessions side by side. */
export class Turns {
  readonly #live = new Map<string, Entry>();
  /** For each session, what its next turn has to wait for. */
  readonly #tails = new Map<string, Promise<unknown>>();

  constructor(
    private readonly services: TurnServices,
    private readonly handle: Handler,
  ) {}

  get count(): number {
    return this.#live.size;
  }

  /** Ends the turns that an earlier daemon left behind. Their saved drafts stay. */
  recover(): void {
    const { store, approvals } = this.services;
    const error: Failure = { kind: 'interrupted', message: INTERRUPTED };
    for (const turn of store.turns.unfinished()) {
      const { id, session, status } = turn;
      store.turns.end({ ...turn, status: 'interrupted', error }, () => {
        if (status === 'queued') store.messages.addRequest(session, id);
        store.messages.add(session, id, 'error', INTERRUPTED);
        store.turns.update(id, { status: 'interrupted', error: JSON.stringify(error) });
        approvals.withdraw((approval) => approval.turn === id);
      });
    }
  }

  /**
   * The turn begins only after the current task, so the caller can still subscribe to all of it. One that brings its
   * own handler runs beside the session's others, so it must change no workspace.
   */
  enqueue(state: Turn, request: TurnRequest, caller: Caller, focus: Focus, beside?: Handler): void {
    const { id, session } = state;
    const lane = beside ? id : session;
    const turn = new LiveTurn(this.services, state, request, caller, focus);
    this.services.events.publish(session, id, { type: 'turn', state });
    const earlier = this.#tails.get(lane);
    const run = (): Promise<void> => this.#run(turn, beside ?? this.handle);
    // One that is stopped while it waits ends without waiting any longer.
    const finished = untilAborted(earlier, turn.signal).then(run, run);
    this.#live.set(id, { turn, finished });
    const tail = Promise.all([earlier, finished]).then(() => {
      if (this.#tails.get(lane) === tail) this.#tails.delete(lane);
    });
    this.#tails.set(lane, tail);
  }

  /** In the order that they will run. */
  unfinishedIn(session: string): (Turn & { draft: Draft | null })[] {
    return [...this.#live.values()]
      .filter(({ turn }) => turn.session === session)
      .map(({ turn }) => ({ ...turn.state, draft: turn.sentDraft }));
  }

  async ending(turn: Turn): Promise<Turn> {
    const entry = this.#live.get(turn.id);
    await entry?.finished;
    return entry?.turn.state ?? turn;
  }

  cancel(turn: Turn): Promise<Turn> {
    this.#live.get(turn.id)?.turn.stop(new CasError('cancelled', 'Cancelled.'));
    return this.ending(turn);
  }

  async interruptAll(): Promise<void> {
    while (this.#tails.size > 0) {
      for (const { turn } of this.#live.values()) turn.stop(new CasError('interrupted', INTERRUPTED));
      await Promise.race(this.#tails.values());
    }
  }

  async #run(turn: LiveTurn, handle: Handler): Promise<void> {
    const { logger } = this.services;
    const started = Date.now();
    try {
      turn.signal.throwIfAborted();
      turn.begin();
      const reply = await untilAborted(handle(turn), turn.signal, GRACE_MS);
      turn.signal.throwIfAborted();
      turn.finish(reply);
    } catch (thrown) {
      const error: unknown = turn.signal.aborted ? turn.signal.reason : thrown;
      const failure = explain(error);
      if (failure.kind === 'failed') logger.error({ turn: turn.id, error }, 'turn failed');
      turn.finish(failure);
    }
    this.#live.delete(turn.id);
    const { id, status, intent, error } = turn.state;
    logger.info(
      { turn: id, status, intent, kind: error?.kind, rule: error?.rule, ms: Date.now() - started },
      'turn ended',
    );
  }
}
