import { sql } from 'kysely';
import { writeUnderUnusedName } from '../whole-file.ts';
import { Database } from './database.ts';
import { query } from './query.ts';

/** Writes a consistent, private copy under an unused name, and gives its path. With `once`, an equal copy will do. */
export function backUp(db: Database, path: string, { once = false } = {}): string {
  const copyTo = (name: string): void => void db.run({ compile: () => sql`VACUUM INTO ${name}`.compile(query) });
  return writeUnderUnusedName(path, copyTo, { mode: 0o600, once });
}

/** The same through a connection of its own, which holds up no writer. */
export function backUpFile(database: string, path: string): string {
  const db = new Database(database);
  try {
    return backUp(db, path);
  } finally {
    db.sqlite.close();
  }
}
