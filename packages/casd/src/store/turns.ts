import { type Failure, type Turn, UNFINISHED_STATES } from '@cas/protocol';
import { sql, type Updateable } from 'kysely';
import { excerptOf } from '../text.ts';
import type { Database } from './database.ts';
import type { LongTexts } from './long-texts.ts';
import { inserting, query, reusable } from './query.ts';
import type { Tables } from './tables.ts';
import { newId, now, startsWith } from './values.ts';

export interface TurnRecord {
  turn: Turn;
  workspace: { id: string; version: number } | null;
  replyId: number | null;
  denied: boolean;
}

const START_CHARS = 400;

const turns = query
  .selectFrom('turns')
  .select(['id', 'session_id', 'status', 'intent', 'error', 'workspace_id', 'version', 'reply_id', 'denied'])
  .select(sql<string>`substr(message, 1, ${START_CHARS})`.as('start'));

type Changes = Updateable<Tables['turns']>;

const insert = inserting('turns');
const update = reusable(({ id, ...changes }: Changes & { id: string }) =>
  query.updateTable('turns').set(changes).where('id', '=', id),
);
const byId = reusable(({ id }: { id: string }) => turns.where('id', '=', id));
const oneCompleted = reusable(({ session }: { session: string }) =>
  query.selectFrom('turns').select('id').where('status', '=', 'completed').where('session_id', '=', session).limit(1),
);

export class TurnStore {
  /** Turns that have ended, while the database cannot say so yet. */
  readonly #unrecorded = new Map<string, Turn>();

  constructor(
    private readonly db: Database,
    private readonly longTexts: LongTexts,
  ) {}

  add(session: string, message: string): Turn {
    const id = newId();
    const { long_id } = this.longTexts.store(message);
    const own = long_id ? message.slice(0, START_CHARS) : message;
    this.db.run(insert({ id, session_id: session, status: 'queued', message: own, long_id, created_at: now() }));
    return { id, session, status: 'queued', intent: null, excerpt: excerptOf(message), error: null };
  }

  update(id: string, changes: Changes): void {
    this.db.run(update({ ...changes, id }));
  }

  /** From now on the turn reads as `ended`, however long `record` has to wait for the disk. */
  end(ended: Turn, record: () => void): void {
    this.#unrecorded.set(ended.id, ended);
    this.db.eventually(() => {
      record();
      this.db.afterCommit(() => this.#unrecorded.delete(ended.id));
    });
  }

  get(id: string): TurnRecord | undefined {
    return this.#read(byId({ id }))[0];
  }

  withIdPrefix(prefix: string): Turn[] {
    return this.#read(turns.where(startsWith('id', prefix)).limit(10)).map(({ turn }) => turn);
  }

  last(session: string): Turn | undefined {
    return this.#read(turns.where('session_id', '=', session).orderBy('created_at', 'desc').limit(1))[0]?.turn;
  }

  anyCompleted(session: string): boolean {
    return this.db.get(oneCompleted({ session })) !== undefined;
  }

  unfinished(): Turn[] {
    return this.#read(turns.where('status', 'in', UNFINISHED_STATES).orderBy('created_at')).map(({ turn }) => turn);
  }

  #read(select: ReturnType<typeof byId>): TurnRecord[] {
    return this.db.all(select).map((row) => ({
      turn: this.#unrecorded.get(row.id) ?? {
        id: row.id,
        session: row.session_id,
        status: row.status,
        intent: row.intent,
        excerpt: excerptOf(row.start),
        error: row.error === null ? null : (JSON.parse(row.error) as Failure),
      },
      workspace: row.workspace_id && row.version ? { id: row.workspace_id, version: row.version } : null,
      replyId: row.reply_id,
      denied: row.denied === 1,
    }));
  }
}
