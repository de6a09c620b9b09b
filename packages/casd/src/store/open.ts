import { closeSync, openSync, statSync } from 'node:fs';
import { MB } from '@cas/protocol';
import { Database, IN_MEMORY } from './database.ts';
import { checkVersion, migrate } from './migrations.ts';

const SETTINGS = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA foreign_keys = ON;
  PRAGMA secure_delete = ON;
  PRAGMA temp_store = MEMORY;
  PRAGMA cache_size = -1000;
  PRAGMA journal_size_limit = 4000000;
`;

/** A larger database would slow the start. Its damage is found by the query that meets it, or by `cas doctor`. */
const CHECKED_AT_START_BYTES = 4 * MB;

export function openDatabase(path: string): Database {
  // SQLite would create it readable by all, and gives its side files the same mode.
  if (path !== IN_MEMORY) closeSync(openSync(path, 'a', 0o600));
  const db = new Database(path);
  try {
    const version = checkVersion(db);
    db.sqlite.exec(SETTINGS);
    if (path !== IN_MEMORY && statSync(path).size <= CHECKED_AT_START_BYTES) db.findDamage();
    migrate(db, version);
    return db;
  } catch (error) {
    db.sqlite.close();
    throw error;
  }
}
