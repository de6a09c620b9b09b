import type { Model } from '@cas/kas/model';
import { isTextType, type Step, type TextType, type Workspace } from '@cas/protocol';
import type { Caller } from '../../caller.ts';
import type { Store } from '../../store/store.ts';
import type { ApprovalRequest, DraftWriter, Reply, TurnContext, TurnRequest } from '../agent.ts';
import { stepContract } from './contract.ts';

/**
 * The turn as one step's agent sees it. Steps run side by side, so none gets the turn's draft or becomes its
 * result. Each sees no conversation, so that a replay is given what the first run was.
 */
export class StepTurn implements TurnContext {
  readonly id: string;
  readonly session: string;
  readonly caller: Caller;
  readonly signal: AbortSignal;
  readonly request: TurnRequest;
  readonly activeId: string;
  readonly messageId = 0;
  readonly attachedIds = [];
  #openApprovals = 0;

  constructor(
    private readonly parent: TurnContext,
    private readonly store: Store,
    private readonly run: { id: string; instruction: string },
    private readonly step: Step,
  ) {
    this.id = parent.id;
    this.session = parent.session;
    this.caller = parent.caller;
    this.signal = parent.signal;
    this.request = { ...parent.request, message: run.instruction, lines: undefined };
    this.activeId = step.workspace;
  }

  model(purpose: TextType | 'chat'): Promise<Model> {
    return this.parent.model(purpose);
  }

  progress(text: string): void {
    if (text) this.parent.progress(this.#labelled(text));
  }

  notice(text: string): void {
    this.parent.notice(this.#labelled(text));
  }

  say({ role, text }: Reply): void {
    this.parent.say({ role, text: this.#labelled(text) });
  }

  draft(): DraftWriter {
    this.signal.throwIfAborted();
    const draft = {
      text: '',
      bytes: 0,
      append(text: string): void {
        draft.text += text;
        draft.bytes += Buffer.byteLength(text);
      },
    };
    return draft;
  }

  /** A text is stored together with the news that its step is done, so that no resume can change it twice. */
  commit(write: () => Workspace): Promise<Workspace> {
    return this.store.db.unhurried(() => {
      this.signal.throwIfAborted();
      const workspace = write();
      if (!isTextType(workspace.type)) return workspace;
      stepContract.maintain({ step: this.step, what: `change "${workspace.title}"`, workspace: workspace.id });
      const output = `Edited "${workspace.title}".`;
      this.store.runs.updateStep(this.run.id, this.step.step, { status: 'completed', output });
      return workspace;
    });
  }

  async approve(request: ApprovalRequest): Promise<boolean> {
    const { runs, db } = this.store;
    const { tool, detail, summary } = request;
    const { step } = this.step;
    const action = db.unsynced(() => {
      if (this.#openApprovals++ === 0) runs.updateStep(this.run.id, step, { status: 'waiting' });
      return runs.addAction(this.run.id, step, { kind: 'approval', tool, detail, outcome: 'waiting' });
    });
    const isApproved = await this.parent.approve({ ...request, summary: this.#labelled(summary) });
    db.unsynced(() => {
      runs.settleAction(action, isApproved ? 'approved' : 'denied');
      if (--this.#openApprovals === 0) runs.updateStep(this.run.id, step, { status: 'running' });
    });
    return isApproved;
  }

  #labelled(text: string): string {
    return `Step ${this.step.step}: ${text}`;
  }
}
