import { untilAborted } from '@cas/kas/loop';
import type { Model } from '@cas/kas/model';
import {
  CasError,
  type Draft,
  type EventBody,
  type Failure,
  isFinished,
  type Message,
  type TextType,
  type Turn,
  type Workspace,
} from '@cas/protocol';
import type { ApprovalRequest, DraftWriter, Reply, TurnContext, TurnRequest } from '../agents/agent.ts';
import type { Origin } from '../agents/origin.ts';
import type { Caller } from '../caller.ts';
import type { Events } from '../events.ts';
import { explain } from '../faults.ts';
import type { Logger } from '../log.ts';
import type { Providers } from '../providers/index.ts';
import type { Store } from '../store/store.ts';
import type { Approvals } from './approvals.ts';
import { LiveDraft } from './live-draft.ts';
import { meter } from './meter.ts';

export interface TurnServices {
  store: Store;
  events: Events;
  providers: Providers;
  approvals: Approvals;
  logger: Logger;
}

export interface Focus {
  /** With none, the session's most recently changed workspace is taken when the turn begins. */
  activeId: string | null;
  attachedIds: string[];
  /** Told to the user when the turn begins, if the focus may not be the one that they meant. */
  warning?: string | undefined;
}

/** A turn from its queueing to its one ending. Every change of its state is stored and announced here. */
export class LiveTurn implements TurnContext {
  readonly id: string;
  readonly session: string;
  readonly signal: AbortSignal;
  readonly attachedIds: string[];
  activeId: string | null;
  messageId = 0;
  readonly #abort = new AbortController();
  #draft: LiveDraft | undefined;
  #openApprovals = 0;

  constructor(
    private readonly services: TurnServices,
    public state: Turn,
    readonly request: TurnRequest,
    readonly caller: Caller,
    private readonly focus: Focus,
  ) {
    this.id = state.id;
    this.session = state.session;
    this.signal = this.#abort.signal;
    this.activeId = focus.activeId;
    this.attachedIds = focus.attachedIds;
  }

  get sentDraft(): Draft | null {
    return this.#draft?.sent() ?? null;
  }

  begin(): void {
    const { workspaces, db } = this.services.store;
    const focused = this.activeId === null ? undefined : workspaces.get(this.activeId);
    this.activeId = (focused?.closed_at === null ? focused : workspaces.lastIn(this.session))?.id ?? null;
    this.messageId = db.unsynced(() => {
      const { id } = this.#addRequest();
      this.update({ status: 'running' });
      return id;
    });
    if (this.focus.warning) this.notice(this.focus.warning);
  }

  update(changes: Partial<Pick<Turn, 'status' | 'intent'>>): void {
    if (isFinished(this.state.status)) return;
    const { store } = this.services;
    store.db.unsynced(() => store.turns.update(this.id, changes));
    this.state = { ...this.state, ...changes };
    this.#publish({ type: 'turn', state: this.state });
  }

  stop(reason: CasError): void {
    this.#abort.abort(reason);
  }

  /** Ends the turn even when the database cannot record it: no client may be left waiting. */
  finish(outcome: Reply | Failure): void {
    const { store, logger } = this.services;
    const [draft, origin = null] = [this.#draft?.close(), this.#draft?.origin];
    try {
      store.db.transaction(() => this.#record(outcome, draft, origin));
      this.state = ended(this.state, outcome);
    } catch (error) {
      logger.error({ turn: this.id, error }, 'could not store the end of a turn');
      const failure = explain(error);
      this.state = ended(this.state, failure);
      store.turns.end(this.state, () => this.#record(failure, draft, origin));
    }
    this.#draft = undefined;
    this.#publish({ type: 'turn', state: this.state });
    this.stop(new CasError('cancelled', 'The turn is over.'));
  }

  async model(purpose: TextType | 'chat'): Promise<Model> {
    const { providers, store } = this.services;
    const model = await providers.modelFor(this.caller, {
      purpose,
      model: this.request.model,
      pull: this.request.pull,
      signal: this.signal,
      notice: (text) => this.notice(text),
      progress: (text) => this.progress(text),
    });
    return meter(model, this, (usage) => store.db.unsynced(() => store.usage.add(this.state, model, usage)));
  }

  progress(text: string): void {
    this.#publish({ type: 'progress', text });
  }

  notice(text: string): void {
    this.#publish({ type: 'notice', text });
  }

  say({ role, text }: Reply): void {
    this.services.store.db.unsynced(() => this.#addMessage(role, text));
  }

  draft(kind: Draft['kind'], workspace: Draft['workspace'] = null, origin: Origin | null = null): DraftWriter {
    this.signal.throwIfAborted();
    this.#draft?.close();
    this.#draft = new LiveDraft({ kind, workspace }, origin, {
      send: (text) => this.#publish({ type: 'delta', text }),
      save: (draft) => {
        try {
          const { db, drafts } = this.services.store;
          db.unsynced(() => drafts.save({ turn: this.id, draft, origin }));
        } catch (error) {
          this.stop(new CasError('failed', explain(error).message));
        }
      },
    });
    this.#publish({ type: 'draft', draft: this.#draft.sent() });
    return this.#draft;
  }

  commit(write: () => Workspace): Promise<Workspace> {
    const { store } = this.services;
    this.#draft?.close();
    return store.db.unhurried(() => {
      this.signal.throwIfAborted();
      const written = write();
      store.turns.update(this.id, { workspace_id: written.id, version: written.version });
      store.drafts.remove(this.id);
      store.db.afterCommit(() => {
        this.#draft = undefined;
      });
      return written;
    });
  }

  async approve(request: ApprovalRequest): Promise<boolean> {
    const { approvals, store } = this.services;
    this.signal.throwIfAborted();
    if (approvals.isGranted(request)) return true;
    if (this.request.unattended) {
      const { advice = 'Run it on a terminal, or with -d and then `cas approve`.' } = request;
      this.stop(new CasError('approval', `This needs approval, so it was not done: ${request.summary}\n${advice}`));
      throw this.signal.reason;
    }
    this.#openApprovals++;
    this.update({ status: 'waiting' });
    const answer = await untilAborted(approvals.ask(this.state, request), this.signal);
    if (answer === 'cancel') this.stop(new CasError('cancelled', 'Cancelled.'));
    this.signal.throwIfAborted();
    if (answer === 'skip') store.turns.update(this.id, { denied: 1 });
    if (--this.#openApprovals === 0) this.update({ status: 'running' });
    return answer !== 'skip';
  }

  #record(outcome: Reply | Failure, draft: Draft | undefined, origin: Origin | null): void {
    const { store, approvals } = this.services;
    const { status, error } = ended(this.state, outcome);
    if (this.messageId === 0) this.#addRequest();
    // What a program printed is no draft to be finished: it belongs to the conversation, however the run ended.
    const output = error && draft?.kind === 'output' && draft.text ? this.#addMessage('output', draft.text) : undefined;
    if (error && draft?.text && !output) store.drafts.save({ turn: this.id, draft, origin });
    else store.drafts.remove(this.id);
    const last =
      'kind' in outcome ? this.#addMessage('error', outcome.message) : this.#addMessage(outcome.role, outcome.text);
    store.turns.update(this.id, {
      status,
      error: error && JSON.stringify(error),
      reply_id: (error ? output : last)?.id ?? null,
    });
    approvals.withdraw(({ turn }) => turn === this.id);
  }

  #addRequest(): Message {
    return this.#announce(this.services.store.messages.addRequest(this.session, this.id));
  }

  #addMessage(role: Message['role'], text: string): Message {
    return this.#announce(this.services.store.messages.add(this.session, this.id, role, text));
  }

  #announce(message: Message): Message {
    this.#publish({ type: 'message', message });
    return message;
  }

  #publish(body: EventBody): void {
    this.services.events.publish(this.session, this.id, body);
  }
}

function ended(turn: Turn, outcome: Reply | Failure): Turn {
  if (!('kind' in outcome)) return { ...turn, status: 'completed' };
  const { kind } = outcome;
  return { ...turn, status: kind === 'cancelled' || kind === 'interrupted' ? kind : 'failed', error: outcome };
}
