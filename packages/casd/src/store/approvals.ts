import type { Approval, ApprovalAnswer, Result } from '@cas/protocol';
import type { Database } from './database.ts';
import { query, reusable } from './query.ts';
import { newId, now, startsWith } from './values.ts';

const approvals = query
  .selectFrom('approvals')
  .select(['id', 'session_id as session', 'turn_id as turn', 'workspace_id as workspace'])
  .select(['tool', 'summary', 'detail', 'answer']);
const unanswered = reusable(() => approvals.where('answer', 'is', null).orderBy('created_at'));

export class ApprovalStore {
  constructor(private readonly db: Database) {}

  add(request: Omit<Approval, 'id' | 'answer'>): Approval {
    const id = newId();
    const { session, turn, workspace, tool, summary, detail } = request;
    const owners = { session_id: session, turn_id: turn, workspace_id: workspace };
    this.db.run(query.insertInto('approvals').values({ id, ...owners, tool, summary, detail, created_at: now() }));
    return { id, session, turn, workspace, tool, summary, detail, answer: null };
  }

  answer(id: string, answer: ApprovalAnswer): void {
    this.db.run(query.updateTable('approvals').set({ answer }).where('id', '=', id));
  }

  pending(): Approval[] {
    return this.db.all(unanswered({}));
  }

  withIdPrefix(prefix: string): Approval[] {
    return this.db.all(approvals.where(startsWith('id', prefix)).limit(10));
  }

  grant(workspace: string, tool: string): void {
    this.db.run(query.replaceInto('grants').values({ id: newId(), workspace_id: workspace, tool }));
  }

  granted(workspace: string): string[] {
    const select = query.selectFrom('grants').select('tool').where('workspace_id', '=', workspace);
    return this.db.all(select).map(({ tool }) => tool);
  }

  grants(): Result<'grant/list'> {
    return this.db.all(
      query
        .selectFrom('grants')
        .innerJoin('workspaces', 'workspaces.id', 'grants.workspace_id')
        .select(['grants.id', 'workspace_id as workspace', 'title', 'tool'])
        .orderBy('title'),
    );
  }

  revoke(id: string): void {
    this.db.run(query.deleteFrom('grants').where('id', '=', id));
  }
}
