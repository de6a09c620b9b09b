import { WORKSPACE_TYPES } from '@cas/protocol';
import { sql } from 'kysely';
import { excerptOf, searchKey } from '../../text.ts';
import type { Database } from '../database.ts';
import { query } from '../query.ts';
import { Store } from '../store.ts';
import { now } from '../values.ts';
import type { OldData, OldRow } from './read.ts';

/** Holds the steps whose run was never stored. */
const SESSION_OF_STRAYS = 'goweft';

function timeOf(text: string): number {
  return Date.parse(text) || now();
}

/** Fills a new, empty schema with the rows of goweft/cas. It had foreign keys off, so any parent may be missing. */
export class Adoption {
  constructor(
    private readonly db: Database,
    private readonly old: OldData,
  ) {}

  run(): void {
    for (const { id, created_at } of this.old.sessions) this.#useSession(id, timeOf(created_at));
    this.#addMessages();
    this.#addWorkspaces();
    this.#addRuns();
  }

  /** Makes sure that the session exists, and counts `time` as a use of it. Its first title stays. */
  #useSession(id: string, time: number, title = ''): void {
    this.db.run(
      query
        .insertInto('sessions')
        .values({ id, title: excerptOf(title, 60), created_at: time, updated_at: time })
        .onConflict((conflict) =>
          conflict.column('id').doUpdateSet((eb) => ({
            updated_at: eb.fn('max', ['sessions.updated_at', 'excluded.updated_at']),
            title: sql<string>`coalesce(nullif(sessions.title, ''), excluded.title)`,
          })),
        ),
    );
  }

  /** A run's summary is a message here, unless it was one already. */
  #addMessages(): void {
    const said = new Set(this.old.messages.map(({ text }) => text));
    const summaries = this.old.orchestration_runs
      .filter(({ summary }) => summary && !said.has(summary))
      .map(({ session_id, summary, created_at }) => ({
        session_id,
        role: 'shell',
        text: summary,
        timestamp: created_at,
      }));
    for (const { session_id, role, text, timestamp } of [...this.old.messages, ...summaries]) {
      const created_at = timeOf(timestamp);
      this.#useSession(session_id, created_at, text);
      const speaker = role === 'user' ? role : 'assistant';
      this.db.run(query.insertInto('messages').values({ session_id, role: speaker, text, created_at }));
    }
  }

  #addWorkspaces(): void {
    const histories = Map.groupBy(this.old.workspace_history, (row) => row.workspace_id);
    for (const workspace of this.old.workspaces) {
      const history = (histories.get(workspace.id) ?? []).sort((a, b) => Number(a.version) - Number(b.version));
      this.#addWorkspace(workspace, history);
    }
  }

  /** A history row holds the text from before a change, and so the time at which the next text began. */
  #addWorkspace(workspace: OldRow<'workspaces'>, history: OldRow<'workspace_history'>[]): void {
    const { id, session_id, content, closed_at } = workspace;
    const times = [workspace.created_at, ...history.map((row) => row.saved_at)].map(timeOf);
    const [created_at, updated_at] = [times[0] as number, times.at(-1) as number];
    const title = excerptOf(workspace.title, 200) || 'Untitled';
    const type = WORKSPACE_TYPES.find((known) => known === workspace.type) ?? 'document';
    const source = type === 'mcp' || type === 'web' ? addressIn(content) : null;
    this.#useSession(session_id, updated_at, title);
    const heading = { id, session_id, type, title, title_key: searchKey(title), source, version: 0 };
    const dates = { created_at, updated_at, closed_at: closed_at ? timeOf(closed_at) : null };
    this.db.run(query.insertInto('workspaces').values({ ...heading, ...dates }));
    const { workspaces, versions } = new Store(this.db);
    workspaces.setContent(id, content);

    const states = [...history, workspace];
    for (const [index, state] of states.entries()) {
      // goweft/cas did not record who made a change.
      const origin = {
        author: 'user',
        note: excerptOf(`from goweft/cas: ${state.title}`),
        createdAt: times[index],
      } as const;
      const links = { number: index + 1, undoTo: index || null, redoTo: null };
      versions.add(id, { ...origin, ...links }, states[index - 1]?.content ?? '', state.content);
    }
    this.db.run(query.updateTable('workspaces').set({ version: states.length }).where('id', '=', id));
  }

  #addRuns(): void {
    const workspaces = new Map(this.old.workspaces.map((workspace) => [workspace.id, workspace]));
    const runs = new Map(this.old.orchestration_runs.map((run) => [run.id, run]));
    const stepsOf = Map.groupBy(this.old.orchestration_steps, (step) => step.run_id);
    for (const id of new Set([...runs.keys(), ...stepsOf.keys()])) {
      const run = runs.get(id);
      const steps = (stepsOf.get(id) ?? []).sort((a, b) => Number(a.step_number) - Number(b.step_number));
      const home = run ?? workspaces.get(steps[0]?.workspace_id ?? '');
      const [session_id, created_at] = [home?.session_id ?? SESSION_OF_STRAYS, timeOf(home?.created_at ?? '0')];
      const state = run
        ? ({ status: 'completed', instruction: run.instruction } as const)
        : ({ status: 'interrupted', instruction: 'A run whose instruction goweft/cas did not store' } as const);
      this.#useSession(session_id, created_at, state.instruction);
      this.db.run(query.insertInto('runs').values({ id, session_id, created_at, ...state }));
      for (const [index, { workspace_id, instruction, output }] of steps.entries()) {
        const place = { run_id: id, step: index + 1, workspace_id, title: workspaces.get(workspace_id)?.title ?? '' };
        const plan = { instruction, effect: 'write', depends_on: JSON.stringify(index > 0 ? [index] : []) } as const;
        this.db.run(query.insertInto('steps').values({ ...place, ...plan, status: 'completed', output }));
      }
    }
  }
}

/** goweft/cas kept the address only in a labelled line, which comes after a title that may hold another. */
function addressIn(content: string): string | null {
  return (
    (/(?:URL|Server|Source)\W{1,6}(https?:\/\/[^\s<>]+)/i.exec(content) ??
      /(https?:\/\/[^\s<>]+)/.exec(content))?.[1] ?? null
  );
}
