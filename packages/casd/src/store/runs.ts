import type { Failure, Run, RunSummary, Step, StepAction } from '@cas/protocol';
import type { Database } from './database.ts';
import { query } from './query.ts';
import { isoTime, newId, now } from './values.ts';

export type PlannedStep = Pick<Step, 'step' | 'workspace' | 'title' | 'instruction' | 'effect' | 'dependsOn'>;

const summaries = query
  .selectFrom('runs')
  .select(['id', 'session_id as session', 'instruction', 'status', 'created_at']);

const toJson = (error: Failure | null | undefined): string | null | undefined => error && JSON.stringify(error);
const toFailure = (json: string | null): Failure | null => (json === null ? null : (JSON.parse(json) as Failure));

/** The audit trail of tasks across workspaces. */
export class RunStore {
  constructor(private readonly db: Database) {}

  add({ session, turn, instruction, replayOf }: Pick<Run, 'session' | 'turn' | 'instruction' | 'replayOf'>): string {
    const id = newId();
    const links = { session_id: session, turn_id: turn, replay_of: replayOf };
    this.db.run(query.insertInto('runs').values({ id, ...links, instruction, status: 'running', created_at: now() }));
    return id;
  }

  update(id: string, { turn, status, error }: Partial<Pick<Run, 'turn' | 'status' | 'error'>>): void {
    const changes = { turn_id: turn, status, error: toJson(error) };
    this.db.run(query.updateTable('runs').set(changes).where('id', '=', id));
  }

  addSteps(run: string, steps: readonly PlannedStep[]): void {
    this.db.transaction(() => {
      for (const { step, workspace, title, instruction, effect, dependsOn } of steps) {
        const links = { run_id: run, workspace_id: workspace, depends_on: JSON.stringify(dependsOn) };
        this.db.run(
          query.insertInto('steps').values({ ...links, step, title, instruction, effect, status: 'pending' }),
        );
      }
    });
  }

  updateStep(run: string, step: number, changes: Partial<Pick<Step, 'status' | 'input' | 'output' | 'error'>>): void {
    const update = query.updateTable('steps').set({ ...changes, error: toJson(changes.error) });
    this.db.run(update.where('run_id', '=', run).where('step', '=', step));
  }

  addAction(run: string, step: number, action: Omit<StepAction, 'result'>): number {
    const insert = query.insertInto('step_actions').values({ run_id: run, step, ...action });
    return Number(this.db.run(insert).lastInsertRowid);
  }

  settleAction(id: number, outcome: StepAction['outcome'], result: string | null = null): void {
    this.db.run(query.updateTable('step_actions').set({ outcome, result }).where('id', '=', id));
  }

  countCalls(run: string, step: number): number {
    const calls = query.selectFrom('step_actions').select('id').where('kind', '=', 'call');
    return this.db.all(calls.where('run_id', '=', run).where('step', '=', step)).length;
  }

  /** Ends a run, and whatever in it is still open. */
  end(id: string, status: Run['status'], error: Failure | null): void {
    const steps = query.updateTable('steps').where('run_id', '=', id).where('status', 'in', ['running', 'waiting']);
    const actions = query.updateTable('step_actions').where('run_id', '=', id);
    this.db.eventually(() => {
      this.update(id, { status, error });
      this.db.run(steps.set({ status: status === 'interrupted' ? status : 'cancelled' }));
      this.db.run(actions.set({ outcome: 'withdrawn' }).where('outcome', '=', 'waiting'));
      this.db.run(actions.set({ outcome: 'interrupted' }).where('outcome', '=', 'started'));
    });
  }

  /** For the runs that an earlier daemon left behind. */
  interruptLeftovers(): void {
    for (const { id } of this.db.all(summaries.where('status', '=', 'running'))) this.end(id, 'interrupted', null);
  }

  /** Newest first. */
  list(): RunSummary[] {
    const rows = this.db.all(summaries.orderBy('created_at', 'desc'));
    return rows.map(({ created_at, ...run }) => ({ ...run, createdAt: isoTime(created_at) }));
  }

  get(id: string): Run | undefined {
    const row = this.db.get(
      summaries.select(['turn_id as turn', 'replay_of as replayOf', 'error']).where('id', '=', id),
    );
    if (!row) return undefined;
    const { created_at, error, ...run } = row;
    return { ...run, createdAt: isoTime(created_at), error: toFailure(error), steps: this.steps(id) };
  }

  steps(run: string): Step[] {
    const actions = query.selectFrom('step_actions').select(['kind', 'tool', 'detail', 'outcome', 'result']);
    const rows = this.db.all(query.selectFrom('steps').selectAll().where('run_id', '=', run).orderBy('step'));
    return rows.map(({ run_id, workspace_id, depends_on, error, ...step }) => ({
      ...step,
      workspace: workspace_id,
      dependsOn: JSON.parse(depends_on) as number[],
      error: toFailure(error),
      actions: this.db.all(actions.where('run_id', '=', run_id).where('step', '=', step.step).orderBy('id')),
    }));
  }
}
