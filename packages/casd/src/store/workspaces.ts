import type { WorkspaceSummary } from '@cas/protocol';
import { type Insertable, type Selectable, type SqlBool, sql, type Updateable } from 'kysely';
import { ReadyJson } from '../json.ts';
import { searchKey } from '../text.ts';
import type { Database } from './database.ts';
import type { LongTexts } from './long-texts.ts';
import { inserting, query, reusable } from './query.ts';
import type { Tables } from './tables.ts';
import { now, startsWith } from './values.ts';

type Table = Tables['workspaces'];
export type WorkspaceRow = Selectable<Table>;
type InSession = { session: string };

const rows = query.selectFrom('workspaces').selectAll();
const byId = reusable(({ id }: { id: string }) => rows.where('id', '=', id));
const openIn = ({ session }: InSession): typeof rows =>
  rows.where('session_id', '=', session).where('closed_at', 'is', null);
const tabs = reusable((place: InSession) => openIn(place).orderBy('created_at'));
const lastChanged = reusable((place: InSession) => openIn(place).orderBy('updated_at', 'desc').limit(1));
const insert = inserting('workspaces');
const update = reusable(({ id, ...changes }: Updateable<Table> & { id: string }) =>
  query.updateTable('workspaces').set(changes).where('id', '=', id),
);
const contentOf = reusable(({ id }: { id: string }) =>
  query.selectFrom('contents').select(['text', 'long_id']).where('workspace_id', '=', id),
);
const replaceContent = reusable((row: Tables['contents']) => query.replaceInto('contents').values(row));

export class WorkspaceStore {
  constructor(
    private readonly db: Database,
    private readonly longTexts: LongTexts,
  ) {}

  add(row: Omit<Insertable<Table>, 'title_key' | 'created_at' | 'updated_at'>): void {
    const time = now();
    this.db.run(insert({ ...row, title_key: searchKey(row.title), created_at: time, updated_at: time }));
  }

  update(id: string, changes: Updateable<Table>): void {
    if (Object.values(changes).every((value) => value === undefined)) return;
    const title_key = changes.title === undefined ? undefined : searchKey(changes.title);
    this.db.run(update({ ...changes, id, title_key }));
  }

  get(id: string): WorkspaceRow | undefined {
    return this.db.get(byId({ id }));
  }

  /** Oldest first, as the tabs stand. */
  openIn(session: string): WorkspaceRow[] {
    return this.db.all(tabs({ session }));
  }

  /** The open workspace that changed last. */
  lastIn(session: string): WorkspaceRow | undefined {
    return this.db.get(lastChanged({ session }));
  }

  lastClosedIn(session: string): WorkspaceRow | undefined {
    const closed = rows.where('session_id', '=', session).where('closed_at', 'is not', null);
    return this.db.get(closed.orderBy('closed_at', 'desc').limit(1));
  }

  /** Those whose id starts with the name or whose title holds it, the most recently changed first. */
  named(name: string): WorkspaceRow[] {
    const inTitle = sql<SqlBool>`instr(title_key, ${searchKey(name)}) > 0`;
    return this.db.all(rows.where((eb) => eb.or([startsWith('id', name), inTitle])).orderBy('updated_at', 'desc'));
  }

  list({
    session,
    closed,
  }: {
    session?: string | undefined;
    closed?: boolean | undefined;
  }): ReadyJson<WorkspaceSummary[]> {
    let select = query
      .selectFrom('workspaces')
      .select(['id', 'title', 'type', 'version', 'session_id', 'closed_at'])
      .orderBy('updated_at', 'desc');
    if (session !== undefined) select = select.where('session_id', '=', session);
    if (!closed) select = select.where('closed_at', 'is', null);
    // Thousands of rows leave SQLite several times faster as one text.
    const summaries = sql<Buffer>`CAST(json_group_array(json_object('id', id, 'title', title, 'type', type,
      'version', version, 'session', session_id, 'closed', json(iif(closed_at IS NULL, 'false', 'true')))) AS BLOB)`;
    const listing = this.db.get(query.selectFrom(select.as('listed')).select(summaries.as('json')));
    return new ReadyJson(listing?.json ?? Buffer.from('[]'));
  }

  /** Any one of the session's, open or closed. */
  anyIn(session: string): WorkspaceRow | undefined {
    return this.db.get(rows.where('session_id', '=', session).limit(1));
  }

  content(id: string): string {
    const row = this.db.get(contentOf({ id }));
    return row ? this.longTexts.load(row) : '';
  }

  setContent(id: string, text: string): void {
    this.db.run(replaceContent({ workspace_id: id, ...this.longTexts.store(text) }));
    this.longTexts.sweepSoon();
  }

  remove(id: string): void {
    this.db.run(query.deleteFrom('workspaces').where('id', '=', id));
  }
}
