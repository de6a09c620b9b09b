import type { Message } from '@cas/protocol';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Database } from './database.ts';
import { inserting, query, reusable } from './query.ts';
import type { Tables } from './tables.ts';
import { isoTime, now } from './values.ts';

export interface Page {
  after?: number | undefined;
  before?: number | undefined;
  count: number;
  /** The page ends with the message that takes it past this size. */
  bytes: number;
}

interface Range {
  session: string;
  after: number;
  before: number;
}

const between = ({ session, after, before }: Range): SelectQueryBuilder<Tables, 'messages', object> =>
  query.selectFrom('messages').where('session_id', '=', session).where('id', '>', after).where('id', '<', before);

const insert = inserting('messages');
const newestSizes = reusable(({ count, ...range }: Range & { count: number }) =>
  between(range)
    .select(['id', sql<number>`octet_length(text)`.as('size')])
    .orderBy('id', 'desc')
    .limit(count),
);
const oldestFirst = reusable((range: Range) =>
  between(range).select(['id', 'turn_id as turn', 'role', 'text', 'created_at']).orderBy('id'),
);
const textOf = reusable(({ id }: { id: number }) => query.selectFrom('messages').select('text').where('id', '=', id));

export class MessageStore {
  constructor(private readonly db: Database) {}

  add(session: string, turn: string | null, role: Message['role'], text: string): Message {
    const time = now();
    const { lastInsertRowid } = this.db.run(
      insert({ session_id: session, turn_id: turn, role, text, created_at: time }),
    );
    return { id: Number(lastInsertRowid), turn, role, text, createdAt: isoTime(time) };
  }

  /** The newest messages in the range, oldest first. */
  page(session: string, { after = 0, before = Number.MAX_SAFE_INTEGER, count, bytes }: Page): Message[] {
    let first = before;
    let total = 0;
    for (const { id, size } of this.db.all(newestSizes({ session, after, before, count }))) {
      first = id;
      total += size;
      if (total > bytes) break;
    }
    return this.db
      .all(oldestFirst({ session, after: first - 1, before }))
      .map(({ created_at, ...message }) => ({ ...message, createdAt: isoTime(created_at) }));
  }

  /** Among the last `count` messages, the newest program output that no turn's change to the workspace has followed. */
  lastOutput(session: string, workspace: string, count: number): number | undefined {
    const recent = query
      .selectFrom('messages')
      .leftJoin('turns', 'turns.id', 'messages.turn_id')
      .select(['messages.id', 'role', 'workspace_id'])
      .where('messages.session_id', '=', session)
      .orderBy('messages.id', 'desc')
      .limit(count);
    const last = this.db.all(recent).find(({ role, workspace_id }) => role === 'output' || workspace_id === workspace);
    return last?.role === 'output' ? last.id : undefined;
  }

  textOf(id: number): string | undefined {
    return this.db.get(textOf({ id }))?.text;
  }
}
