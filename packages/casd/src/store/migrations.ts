import { CasError } from '@cas/protocol';
import { backUp } from './backup.ts';
import type { Database } from './database.ts';
import { Adoption } from './goweft/adopt.ts';
import { isGoweftDatabase, OLD_TABLES, readGoweftDatabase } from './goweft/read.ts';
import { FIRST_SCHEMA, LONG_TEXTS } from './schema.ts';

/** goweft/cas keeps its database at the same path, and used the versions below this. */
const FIRST_VERSION = 3;

/** Append only: entry `n` brings a database to version `FIRST_VERSION + n`. */
const MIGRATIONS: readonly string[] = [FIRST_SCHEMA, LONG_TEXTS];

const CURRENT_VERSION = FIRST_VERSION + MIGRATIONS.length - 1;

/** Only reads, so a database that is refused stays as it was. */
export function checkVersion(db: Database): number {
  const version = db.sqlite.pragma('user_version', { simple: true }) as number;
  if (version > CURRENT_VERSION) {
    throw new CasError(
      'failed',
      `${db.path} was written by a newer CAS (format ${version}; this one reads up to ${CURRENT_VERSION}). Upgrade CAS, or choose another file with --db.`,
    );
  }
  if (
    version < FIRST_VERSION &&
    db.sqlite.prepare('SELECT 1 FROM sqlite_schema').get() &&
    !isGoweftDatabase(db.sqlite)
  ) {
    throw new CasError('failed', `${db.path} is another program's database. Choose a different file with --db.`);
  }
  return version;
}

export function migrate(db: Database, from: number): void {
  if (from === CURRENT_VERSION) return;
  const old = from < FIRST_VERSION && isGoweftDatabase(db.sqlite) ? readGoweftDatabase(db.sqlite) : undefined;
  if (old) backUp(db, db.path.replace(/(?:\.db)?$/, '.goweft-backup.db'), { once: true });
  db.transaction(() => {
    if (old) for (const table of OLD_TABLES.toReversed()) db.sqlite.exec(`DROP TABLE IF EXISTS ${table}`);
    for (const migration of MIGRATIONS.slice(Math.max(0, from - FIRST_VERSION + 1))) db.sqlite.exec(migration);
    if (old) new Adoption(db, old).run();
    db.sqlite.pragma(`user_version = ${CURRENT_VERSION}`);
  });
}
