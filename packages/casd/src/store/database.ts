import { codeOf } from '@cas/protocol';
import Sqlite from 'better-sqlite3';
import type { Compilable } from 'kysely';
import { inSlices } from '../pacing.ts';
import { withPostponements } from '../postponing.ts';
import { Backlog } from './backlog.ts';

export const IN_MEMORY = ':memory:';
/** How long a write waits for another program's lock. */
const PATIENCE_MS = 5000;

/**
 * Runs queries synchronously. That makes every read-then-write atomic among clients, and makes it
 * impossible to await a model while a transaction is open.
 */
export class Database {
  readonly sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  readonly #transact: (work: () => unknown) => unknown;
  readonly #backlog = new Backlog((write) => this.#impatiently(() => this.transaction(write)));
  #afterCommit: (() => void)[] = [];
  #damage: Error | undefined;

  constructor(readonly path: string) {
    this.sqlite = new Sqlite(path, { timeout: PATIENCE_MS });
    this.#transact = this.sqlite.transaction((work: () => unknown) => work());
  }

  all<Row>(builder: Compilable<Row>): Row[] {
    const { sql, parameters } = builder.compile();
    return this.#guarded(() => {
      // The driver takes several times as long to make an object as it does an array.
      const statement = this.#prepare(sql).raw();
      const rows = statement.all(parameters) as unknown[][];
      const names = rows.length > 0 ? statement.columns().map(({ name }) => name) : [];
      return rows.map((values) => rowOf(names, values) as Row);
    });
  }

  get<Row>(builder: Compilable<Row>): Row | undefined {
    const { sql, parameters } = builder.compile();
    return this.#guarded(() => this.#prepare(sql).raw(false).get(parameters) as Row | undefined);
  }

  run(builder: Compilable): Sqlite.RunResult {
    const { sql, parameters } = builder.compile();
    return this.#guarded(() => this.#prepare(sql).run(parameters));
  }

  /** On disk when it returns. Transactions nest. */
  transaction<T>(work: () => T): T {
    if (!this.sqlite.inTransaction) this.#backlog.flush();
    const earlier = this.#afterCommit.length;
    let result: T;
    try {
      result = this.#guarded(() => this.#transact(work) as T);
    } catch (error) {
      this.#afterCommit.length = earlier;
      throw error;
    }
    if (!this.sqlite.inTransaction) for (const effect of this.#afterCommit.splice(0)) effect();
    return result;
  }

  /** A transaction that leaves its long steps outside, where they hold nobody up. `work` may be run several times. */
  unhurried<T>(work: () => T): Promise<T> {
    return withPostponements(work, (attempt) => this.transaction(attempt));
  }

  /** A transaction that survives a crash of the daemon but does not wait for the disk: for what nobody was promised. */
  unsynced<T>(work: () => T): T {
    if (this.sqlite.inTransaction) return work();
    this.sqlite.exec('PRAGMA synchronous = NORMAL');
    try {
      return this.transaction(work);
    } finally {
      this.sqlite.exec('PRAGMA synchronous = FULL');
    }
  }

  /** Long work as a row of unsynced transactions, with others served in between. */
  inSlices<T>(steps: Generator<void, T>): Promise<T> {
    return inSlices(steps, (slice) => this.unsynced(slice));
  }

  /** A transaction that records what has already happened. If it fails now, it is tried until it succeeds. */
  eventually(work: () => void): void {
    this.#backlog.add(work);
  }

  /** Holds an effect back until the open transaction has committed, and drops it on a rollback. */
  afterCommit(effect: () => void): void {
    if (this.sqlite.inTransaction) this.#afterCommit.push(effect);
    else effect();
  }

  /** Reads every page, and gives the error that each write will now meet if one is unsound. */
  findDamage(): Error | undefined {
    try {
      if (this.sqlite.pragma('quick_check(1)', { simple: true }) !== 'ok') this.#freeze();
    } catch (error) {
      if (!isCorruption(error)) throw error;
      this.#freeze();
    }
    return this.#damage;
  }

  close(): void {
    this.#backlog.flush();
    try {
      // SQLite leaves the log of a file that was moved, and would apply it to whatever has taken its place.
      this.#impatiently(() => this.sqlite.pragma('wal_checkpoint(TRUNCATE)'));
    } catch {
      // On a full disk the log stays, and the next daemon reads it.
    }
    this.sqlite.close();
  }

  /** A write to a damaged file can spread the damage. What is sound can still be read. */
  #freeze(): void {
    this.#damage = Object.assign(new Error(`${this.path} is malformed`), { code: 'SQLITE_CORRUPT' });
    this.sqlite.pragma('query_only = ON');
  }

  #guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (isCorruption(error)) this.#freeze();
      throw isCorruption(error) || codeOf(error) === 'SQLITE_READONLY' ? (this.#damage ?? error) : error;
    }
  }

  #impatiently(work: () => void): void {
    this.sqlite.pragma('busy_timeout = 0');
    try {
      work();
    } finally {
      this.sqlite.pragma(`busy_timeout = ${PATIENCE_MS}`);
    }
  }

  #prepare(sql: string): Sqlite.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.sqlite.prepare(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }
}

function isCorruption(error: unknown): boolean {
  return codeOf(error)?.startsWith('SQLITE_CORRUPT') ?? false;
}

function rowOf(names: string[], values: unknown[]): Record<string, unknown> {
  const row: Record<string, unknown> = {};
  names.forEach((name, column) => {
    row[name] = values[column];
  });
  return row;
}
