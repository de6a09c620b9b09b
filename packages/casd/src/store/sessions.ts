import { type Session, type TurnState, UNFINISHED_STATES } from '@cas/protocol';
import { sql } from 'kysely';
import type { Database } from './database.ts';
import { inserting, query, reusable } from './query.ts';
import type { Tables } from './tables.ts';
import { isoTime, newId, now } from './values.ts';

const described = query.selectFrom('sessions').select((eb) => [
  'id',
  'title',
  'updated_at',
  eb
    .selectFrom('workspaces')
    .select(eb.fn.countAll<number>().as('count'))
    .whereRef('session_id', '=', 'sessions.id')
    .where('closed_at', 'is', null)
    .as('workspaces'),
  eb.fn
    .coalesce(
      eb
        .selectFrom('turns')
        // The alphabet happens to put waiting after running after queued.
        .select(sql<TurnState>`max(status)`.as('status'))
        .where('status', 'in', UNFINISHED_STATES)
        .whereRef('session_id', '=', 'sessions.id'),
      eb
        .selectFrom('turns')
        .select('status')
        .whereRef('session_id', '=', 'sessions.id')
        .orderBy('created_at', 'desc')
        .limit(1),
    )
    .as('state'),
]);

type Id = { id: string };

const insert = inserting('sessions');
const markUsed = reusable(({ id, time }: Id & { time: number }) =>
  query.updateTable('sessions').set({ updated_at: time }).where('id', '=', id),
);
const markUsedIn = reusable((use: Tables['session_uses']) => query.replaceInto('session_uses').values(use));
const latestIn = reusable(({ cwd }: { cwd: string }) =>
  query
    .selectFrom('session_uses')
    .select('session_id as id')
    .where('cwd', '=', cwd)
    .orderBy('used_at', 'desc')
    .limit(1),
);
const summaryOf = reusable(({ id }: Id) =>
  query.selectFrom('sessions').select(['summary as text', 'summary_through as through']).where('id', '=', id),
);

export class SessionStore {
  constructor(private readonly db: Database) {}

  create(title: string): string {
    const id = newId();
    const time = now();
    this.db.run(insert({ id, title, created_at: time, updated_at: time }));
    return id;
  }

  /** Makes it the latest, for this folder and overall. */
  touch(id: string, cwd: string): void {
    const time = now();
    this.db.run(markUsed({ id, time }));
    this.db.run(markUsedIn({ cwd, session_id: id, used_at: time }));
  }

  latest(cwd: string): string | undefined {
    const anywhere = query.selectFrom('sessions').select('id');
    return (this.db.get(latestIn({ cwd })) ?? this.db.get(anywhere.orderBy('updated_at', 'desc').limit(1)))?.id;
  }

  has(id: string): boolean {
    return this.db.get(query.selectFrom('sessions').select('id').where('id', '=', id)) !== undefined;
  }

  names(): { id: string; title: string }[] {
    return this.db.all(query.selectFrom('sessions').select(['id', 'title']).orderBy('updated_at', 'desc'));
  }

  /** One session, or all of them, the most recently used first. */
  describe(id?: string): Session[] {
    const chosen = id === undefined ? described.orderBy('updated_at', 'desc') : described.where('id', '=', id);
    return this.db.all(chosen).map((row) => ({
      id: row.id,
      title: row.title,
      state: row.state ?? 'idle',
      workspaces: row.workspaces ?? 0,
      updatedAt: isoTime(row.updated_at),
    }));
  }

  /** Says whether it changed. */
  rename(id: string, title: string, { onlyIfUntitled = false } = {}): boolean {
    const update = query.updateTable('sessions').set({ title }).where('id', '=', id);
    return this.db.run(onlyIfUntitled ? update.where('title', '=', '') : update).changes > 0;
  }

  summary(id: string): { text: string; through: number } {
    return this.db.get(summaryOf({ id })) ?? { text: '', through: 0 };
  }

  setSummary(id: string, text: string, through: number): void {
    this.db.run(query.updateTable('sessions').set({ summary: text, summary_through: through }).where('id', '=', id));
  }

  /** Removes a few of its messages and turns, and says whether there were any. */
  removeSomeHistory(id: string): boolean {
    const removeFrom = (table: 'messages' | 'turns'): number => {
      const some = query.selectFrom(table).select('id').where('session_id', '=', id).limit(20);
      return this.db.run(query.deleteFrom(table).where('id', 'in', some)).changes;
    };
    return removeFrom('messages') + removeFrom('turns') > 0;
  }

  remove(id: string): void {
    this.db.run(query.deleteFrom('sessions').where('id', '=', id));
  }
}
