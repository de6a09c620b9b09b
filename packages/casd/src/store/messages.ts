import type { Message } from '@cas/protocol';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Database } from './database.ts';
import type { LongTexts, StoredText } from './long-texts.ts';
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

const SIZE = sql<number>`iif(long_id IS NULL, octet_length(text),
  (SELECT sum(octet_length(pieces.text)) FROM pieces WHERE pieces.long_id = messages.long_id))`;

const insert = inserting('messages');
const newestSizes = reusable(({ count, ...range }: Range & { count: number }) =>
  between(range)
    .select(['id', SIZE.as('size')])
    .orderBy('id', 'desc')
    .limit(count),
);
const oldestFirst = reusable((range: Range) =>
  between(range).select(['id', 'turn_id as turn', 'role', 'text', 'long_id', 'created_at']).orderBy('id'),
);
const textOf = reusable(({ id }: { id: number }) =>
  query.selectFrom('messages').select(['text', 'long_id']).where('id', '=', id),
);
const requestOf = reusable(({ turn }: { turn: string }) =>
  query.selectFrom('turns').select(['message as text', 'long_id']).where('id', '=', turn),
);

export class MessageStore {
  constructor(
    private readonly db: Database,
    private readonly longTexts: LongTexts,
  ) {}

  add(session: string, turn: string | null, role: Message['role'], text: string): Message {
    return this.#add(session, turn, role, this.longTexts.store(text));
  }

  /** The message that the turn was queued with. */
  addRequest(session: string, turn: string): Message {
    return this.#add(session, turn, 'user', this.db.get(requestOf({ turn })) ?? { text: '', long_id: null });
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
      .map(({ created_at, long_id, text, ...message }) => ({
        ...message,
        text: this.longTexts.load({ text, long_id }),
        createdAt: isoTime(created_at),
      }));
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
    const stored = this.db.get(textOf({ id }));
    return stored && this.longTexts.load(stored);
  }

  #add(session: string, turn: string | null, role: Message['role'], stored: StoredText): Message {
    const time = now();
    const row = { session_id: session, turn_id: turn, role, ...stored, created_at: time };
    const id = Number(this.db.run(insert(row)).lastInsertRowid);
    return { id, turn, role, text: this.longTexts.load(stored), createdAt: isoTime(time) };
  }
}
