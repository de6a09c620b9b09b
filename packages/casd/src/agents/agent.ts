import type { Model } from '@cas/kas/model';
import type { Draft, Message, ParsedParams, TextType, Workspace } from '@cas/protocol';
import type { Caller } from '../caller.ts';
import type { Origin } from './origin.ts';

export type TurnRequest = ParsedParams<'turn/start'>;

/** Text on its way to becoming a version or a reply. Clients see it as it grows, and it is saved as it grows. */
export interface DraftWriter {
  readonly text: string;
  readonly bytes: number;
  append(text: string): void;
}

export interface ApprovalRequest {
  workspace: string;
  tool: string;
  /** One line that says what would happen. */
  summary: string;
  /** The real arguments, or the diff. */
  detail: string;
  /** Asks even when the user has said "always" for this tool. */
  everyTime?: boolean;
  /** The next step when there is nobody to ask, if there is a better one than the usual. */
  advice?: string;
}

/** All that an agent may know of its turn, and do with it. */
export interface TurnContext {
  readonly id: string;
  readonly session: string;
  readonly caller: Caller;
  readonly request: TurnRequest;
  /** The user's message. The conversation so far is what comes before it. */
  readonly messageId: number;
  readonly activeId: string | null;
  /** The workspaces that were made from piped input or files for this message. */
  readonly attachedIds: readonly string[];
  readonly signal: AbortSignal;
  /** Its calls are cancelled with the turn, and counted in the turn's usage. */
  model(purpose: TextType | 'chat'): Promise<Model>;
  progress(text: string): void;
  notice(text: string): void;
  /** Adds a message ahead of the reply. */
  say(reply: Reply): void;
  /** Starts the turn's draft, in place of any earlier one. With an origin, it can be continued if it is kept. */
  draft(kind: Draft['kind'], workspace?: Draft['workspace'], origin?: Origin): DraftWriter;
  /** Runs a workspace write, makes it the turn's result and drops the draft, all in one unhurried transaction. */
  commit(write: () => Workspace): Promise<Workspace>;
  /** Waits for the user. Resolves to false on a skip, and rejects when the turn is cancelled. */
  approve(request: ApprovalRequest): Promise<boolean>;
}

export interface Reply {
  role: Exclude<Message['role'], 'user' | 'error'>;
  text: string;
}

export interface Agent<Task> {
  /** Throws to fail the turn. */
  run(turn: TurnContext, task: Task): Promise<Reply>;
}
