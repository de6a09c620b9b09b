import { ApprovalStore } from './approvals.ts';
import type { Database } from './database.ts';
import { DraftStore } from './drafts.ts';
import { LongTexts } from './long-texts.ts';
import { MessageStore } from './messages.ts';
import { ProjectChangeStore } from './project-changes.ts';
import { RunStore } from './runs.ts';
import { SessionStore } from './sessions.ts';
import { TurnStore } from './turns.ts';
import { UsageStore } from './usage.ts';
import { VersionStore } from './versions.ts';
import { VisitStore } from './visits.ts';
import { WorkspaceStore } from './workspaces.ts';

export class Store {
  readonly approvals: ApprovalStore;
  readonly drafts: DraftStore;
  readonly longTexts: LongTexts;
  readonly messages: MessageStore;
  readonly projectChanges: ProjectChangeStore;
  readonly runs: RunStore;
  readonly sessions: SessionStore;
  readonly turns: TurnStore;
  readonly usage: UsageStore;
  readonly versions: VersionStore;
  readonly visits: VisitStore;
  readonly workspaces: WorkspaceStore;

  constructor(readonly db: Database) {
    this.approvals = new ApprovalStore(db);
    this.drafts = new DraftStore(db);
    this.longTexts = new LongTexts(db);
    this.messages = new MessageStore(db, this.longTexts);
    this.projectChanges = new ProjectChangeStore(db);
    this.runs = new RunStore(db);
    this.sessions = new SessionStore(db);
    this.turns = new TurnStore(db, this.longTexts);
    this.usage = new UsageStore(db);
    this.versions = new VersionStore(db, this.longTexts);
    this.visits = new VisitStore(db);
    this.workspaces = new WorkspaceStore(db, this.longTexts);
  }
}
