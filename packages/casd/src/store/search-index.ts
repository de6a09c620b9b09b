import { type RawBuilder, sql } from 'kysely';
import { LONG } from '../postponing.ts';
import type { Database } from './database.ts';
import type { StoredText } from './long-texts.ts';
import { query } from './query.ts';

export type Corpus = 'workspace' | 'message';
export const CORPORA: readonly Corpus[] = ['workspace', 'message'];

export type Extent = { onlyShort: boolean };

export interface Entry extends StoredText {
  id: number;
  /** How many parts of a long text are indexed so far. */
  parts: number;
  session: string;
  workspace: string | null;
  /** The workspace's title, or for a message its session's. */
  title: string;
}

/** CROSS JOIN keeps SQLite to this order, so that it reads only the rows that it returns. */
const JOINS: Record<Corpus, RawBuilder<unknown>> = {
  workspace: sql`CROSS JOIN workspaces ON workspaces.id = entry.workspace_id
    CROSS JOIN contents ON contents.workspace_id = entry.workspace_id`,
  message: sql`CROSS JOIN messages ON messages.id = entry.message_id CROSS JOIN sessions ON sessions.id = session_id`,
};
const COLUMNS = sql`entry.id, parts, session_id AS session, entry.workspace_id AS workspace, title, text, long_id`;

/** Pages to rewrite in one step of a merge. */
const MERGE_PAGES = 100;

/**
 * Triggers list each new text in `search_entries`. Its words go into its corpus's FTS5 table later, under the entry's
 * id. A long text goes into `part_words` a part at a time, under `(id << 10) + part`.
 */
export class SearchIndex {
  constructor(private readonly db: Database) {}

  /** The first entry after `id` that is not indexed yet. */
  nextPending(corpus: Corpus, id: number, { onlyShort }: Extent): Entry | undefined {
    const fits = onlyShort ? sql`long_id IS NULL AND octet_length(text) <= ${LONG}` : sql`1`;
    return this.#all<Entry>(sql`SELECT ${COLUMNS} FROM search_entries AS entry INDEXED BY search_backlog ${JOINS[corpus]}
      WHERE indexed = 0 AND entry.id > ${id} AND ${fits} ORDER BY entry.id LIMIT 1`)[0];
  }

  entry(corpus: Corpus, id: number): Entry | undefined {
    return this.#all<Entry>(
      sql`SELECT ${COLUMNS} FROM search_entries AS entry ${JOINS[corpus]} WHERE entry.id = ${id}`,
    )[0];
  }

  add(corpus: Corpus, id: number, tokens: string): void {
    this.#run(sql`INSERT INTO ${tableOf(corpus)} (rowid, words) VALUES (${BigInt(id)}, ${tokens})`);
    this.#run(sql`UPDATE search_entries SET indexed = 1 WHERE id = ${id}`);
  }

  /** False when the text has been changed or removed meanwhile, and its entry with it. */
  addPart(id: number, part: number, tokens: string, isLast: boolean): boolean {
    const progress = sql`UPDATE search_entries SET parts = ${part + 1}, indexed = ${Number(isLast)} WHERE id = ${id}`;
    if (this.#run(progress) === 0) return false;
    this.#run(sql`INSERT INTO part_words (rowid, words) VALUES ((${id} << 10) + ${BigInt(part)}, ${tokens})`);
    return true;
  }

  /**
   * The ids of the entries that fit each FTS5 phrase, newest first. Of those that are in one part, only the first
   * `limit` that hold each literal. The others would take too long to look through here.
   */
  find(corpus: Corpus, phrases: string[], literals: string[], limit: number): number[] {
    const table = tableOf(corpus);
    const searched = corpus === 'workspace' ? sql`title || ' ' || text` : sql`text`;
    const holdsLiterals = sql`NOT EXISTS (SELECT 1 FROM json_each(${JSON.stringify(literals)})
      WHERE instr(lower(${searched}), lower(value)) = 0)`;
    const short = sql`SELECT entry.id FROM ${table} CROSS JOIN search_entries AS entry ON entry.id = ${table}.rowid
      ${JOINS[corpus]} WHERE ${phrases.length > 0 ? sql`${table} MATCH ${phrases.join(' ')}` : sql`1`}
      AND ${holdsLiterals} ORDER BY ${table}.rowid DESC LIMIT ${limit}`;
    // Each phrase may be in another part.
    const withEveryPhrase =
      phrases.length > 0
        ? sql`SELECT part_words.rowid >> 10 AS owner FROM json_each(${JSON.stringify(phrases)}) AS phrase
          CROSS JOIN part_words WHERE part_words MATCH phrase.value
          GROUP BY owner HAVING count(DISTINCT phrase.key) = ${phrases.length}`
        : sql`SELECT rowid >> 10 FROM part_words`;
    const long = sql`SELECT entry.id FROM search_entries AS entry ${JOINS[corpus]}
      WHERE entry.id IN (${withEveryPhrase})`;
    const ids = [short, long].flatMap((select) => this.#all<{ id: number }>(select)).map(({ id }) => id);
    return ids.sort((a, b) => b - a);
  }

  /** The parts of a long text outlive its entry, since they would take too long to delete with it. */
  *dropStaleParts(): Generator<void> {
    for (;;) {
      const [stale] = this.#all<{ id: number; part: number }>(
        sql`SELECT id, parts - 1 AS part FROM stale_entries LIMIT 1`,
      );
      if (!stale) return;
      const { id, part } = stale;
      this.#run(sql`DELETE FROM part_words WHERE rowid = (${id} << 10) + ${BigInt(part)}`);
      this.#run(
        part > 0
          ? sql`UPDATE stale_entries SET parts = ${part} WHERE id = ${id}`
          : sql`DELETE FROM stale_entries WHERE id = ${id}`,
      );
      yield;
    }
  }

  /** A deleted entry's words stay in the index until it is rewritten. Each step rewrites a few pages. */
  *rewrite(): Generator<void> {
    const changes = (): number => this.db.sqlite.prepare('SELECT total_changes()').pluck().get() as number;
    for (const table of [...CORPORA, 'part' as const].map(tableOf)) {
      // A negative count starts a merge of everything, and positive ones carry it on.
      for (let pages = -MERGE_PAGES; ; pages = MERGE_PAGES) {
        const before = changes();
        this.#run(sql`INSERT INTO ${table} (${table}, rank) VALUES ('merge', ${BigInt(pages)})`);
        if (changes() - before < 2) break;
        yield;
      }
    }
  }

  #all<Row>(statement: RawBuilder<unknown>): Row[] {
    return this.db.all({ compile: () => statement.compile(query) }) as Row[];
  }

  #run(statement: RawBuilder<unknown>): number {
    return this.db.run({ compile: () => statement.compile(query) }).changes;
  }
}

function tableOf(name: Corpus | 'part'): RawBuilder<unknown> {
  return sql.table(`${name}_words`);
}
