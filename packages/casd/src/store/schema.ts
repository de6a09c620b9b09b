// Once released, none of these changes: a later need gets a migration of its own.

export const FIRST_SCHEMA = `
CREATE TABLE sessions (
  id TEXT PRIMARY KEY,
  title TEXT NOT NULL,
  summary TEXT NOT NULL DEFAULT '',
  summary_through INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL
) STRICT;
CREATE INDEX sessions_by_use ON sessions (updated_at);

CREATE TABLE session_uses (
  cwd TEXT NOT NULL,
  session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
  used_at INTEGER NOT NULL,
  PRIMARY KEY (session_id, cwd)
) STRICT, WITHOUT ROWID;
CREATE INDEX session_uses_by_folder ON session_uses (cwd, used_at);

CREATE TABLE messages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
  turn_id TEXT,
  role TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  text TEXT NOT NULL
) STRICT;
CREATE INDEX messages_by_session ON messages (session_id, id);

CREATE TABLE turns (
  id TEXT PRIMARY KEY,
  session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
  status TEXT NOT NULL,
  intent TEXT,
  workspace_id TEXT,
  version INTEGER,
  reply_id INTEGER,
  denied INTEGER NOT NULL DEFAULT 0,
  error TEXT,
  created_at INTEGER NOT NULL,
  message TEXT NOT NULL
) STRICT;
CREATE INDEX turns_by_session ON turns (session_id, created_at);
CREATE INDEX turns_by_status ON turns (status, session_id);

CREATE TABLE drafts (
  turn_id TEXT PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
  kind TEXT NOT NULL,
  workspace_id TEXT,
  title TEXT,
  type TEXT,
  language TEXT,
  origin TEXT,
  text TEXT NOT NULL
) STRICT;

CREATE TABLE workspaces (
  id TEXT PRIMARY KEY,
  session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
  type TEXT NOT NULL,
  title TEXT NOT NULL,
  title_key TEXT NOT NULL,
  language TEXT,
  source TEXT,
  saved_version INTEGER,
  saving_version INTEGER,
  autonomy TEXT NOT NULL DEFAULT 'confirm',
  version INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  closed_at INTEGER
) STRICT;
CREATE INDEX workspaces_by_session ON workspaces (session_id, created_at);

CREATE TABLE contents (
  workspace_id TEXT PRIMARY KEY REFERENCES workspaces ON DELETE CASCADE,
  text TEXT NOT NULL
) STRICT;

CREATE TABLE versions (
  workspace_id TEXT NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  number INTEGER NOT NULL,
  author TEXT NOT NULL,
  note TEXT NOT NULL,
  undo_to INTEGER,
  redo_to INTEGER,
  chain_size INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  data TEXT NOT NULL,
  PRIMARY KEY (workspace_id, number)
) STRICT;

CREATE TABLE project_batches (
  id INTEGER PRIMARY KEY,
  workspace_id TEXT NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  version INTEGER,
  kind TEXT NOT NULL,
  step TEXT NOT NULL,
  author TEXT NOT NULL,
  note TEXT NOT NULL,
  files TEXT NOT NULL
) STRICT;
CREATE INDEX project_batches_by_workspace ON project_batches (workspace_id);
CREATE INDEX project_batches_unsettled ON project_batches (workspace_id) WHERE version IS NULL;

CREATE TABLE project_blobs (
  workspace_id TEXT NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  key TEXT NOT NULL,
  base TEXT,
  depth INTEGER NOT NULL,
  data BLOB NOT NULL,
  PRIMARY KEY (workspace_id, key)
) STRICT;

CREATE TABLE usage (
  id INTEGER PRIMARY KEY,
  session_id TEXT REFERENCES sessions ON DELETE SET NULL,
  turn_id TEXT,
  provider TEXT NOT NULL,
  model TEXT NOT NULL,
  input_tokens INTEGER NOT NULL,
  output_tokens INTEGER NOT NULL,
  cached_tokens INTEGER NOT NULL,
  context_tokens INTEGER NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX usage_by_session ON usage (session_id);
CREATE INDEX usage_by_turn ON usage (turn_id);

CREATE TABLE approvals (
  id TEXT PRIMARY KEY,
  session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
  turn_id TEXT NOT NULL,
  workspace_id TEXT NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  tool TEXT NOT NULL,
  answer TEXT,
  created_at INTEGER NOT NULL,
  summary TEXT NOT NULL,
  detail TEXT NOT NULL
) STRICT;
CREATE INDEX approvals_pending ON approvals (created_at) WHERE answer IS NULL;

CREATE TABLE search_entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  message_id INTEGER UNIQUE REFERENCES messages ON DELETE CASCADE,
  workspace_id TEXT UNIQUE REFERENCES workspaces ON DELETE CASCADE,
  indexed INTEGER NOT NULL DEFAULT 0,
  parts INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX search_backlog ON search_entries (id) WHERE indexed = 0;
CREATE VIRTUAL TABLE message_words USING fts5 (words, content = '', contentless_delete = 1, tokenize = ascii);
CREATE VIRTUAL TABLE workspace_words USING fts5 (words, content = '', contentless_delete = 1, tokenize = ascii);
CREATE VIRTUAL TABLE part_words USING fts5 (words, content = '', contentless_delete = 1, tokenize = ascii);
CREATE TRIGGER enter_message AFTER INSERT ON messages WHEN new.role IN ('user', 'assistant', 'output') BEGIN
  INSERT INTO search_entries (message_id) VALUES (new.id);
END;
CREATE TRIGGER enter_workspace AFTER UPDATE OF title, version ON workspaces BEGIN
  DELETE FROM search_entries WHERE workspace_id = new.id;
  INSERT INTO search_entries (workspace_id) VALUES (new.id);
END;
CREATE TRIGGER drop_words AFTER DELETE ON search_entries WHEN old.indexed BEGIN
  DELETE FROM message_words WHERE rowid = old.id;
  DELETE FROM workspace_words WHERE rowid = old.id;
END;
CREATE TRIGGER drop_parts AFTER DELETE ON search_entries WHEN old.parts BEGIN
  DELETE FROM part_words WHERE rowid BETWEEN old.id << 10 AND (old.id << 10) + old.parts;
END;

CREATE TABLE visits (
  id INTEGER PRIMARY KEY,
  workspace_id TEXT NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  url TEXT NOT NULL,
  title TEXT NOT NULL,
  zone TEXT NOT NULL,
  version INTEGER NOT NULL,
  links TEXT NOT NULL
) STRICT;
CREATE INDEX visits_by_workspace ON visits (workspace_id);

CREATE TABLE runs (
  id TEXT PRIMARY KEY,
  session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
  turn_id TEXT,
  replay_of TEXT,
  status TEXT NOT NULL,
  error TEXT,
  created_at INTEGER NOT NULL,
  instruction TEXT NOT NULL
) STRICT;
CREATE INDEX runs_by_session ON runs (session_id);

CREATE TABLE steps (
  run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
  step INTEGER NOT NULL,
  workspace_id TEXT NOT NULL,
  title TEXT NOT NULL,
  effect TEXT NOT NULL,
  depends_on TEXT NOT NULL,
  status TEXT NOT NULL,
  error TEXT,
  instruction TEXT NOT NULL,
  input TEXT,
  output TEXT,
  PRIMARY KEY (run_id, step)
) STRICT;

CREATE TABLE step_actions (
  id INTEGER PRIMARY KEY,
  run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
  step INTEGER NOT NULL,
  kind TEXT NOT NULL,
  tool TEXT NOT NULL,
  outcome TEXT NOT NULL,
  detail TEXT NOT NULL,
  result TEXT
) STRICT;
CREATE INDEX step_actions_by_step ON step_actions (run_id, step);

CREATE TABLE grants (
  id TEXT PRIMARY KEY,
  workspace_id TEXT NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  tool TEXT NOT NULL,
  UNIQUE (workspace_id, tool)
) STRICT;
`;

export const LONG_TEXTS = `
CREATE TABLE pieces (
  long_id TEXT NOT NULL,
  number INTEGER NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (long_id, number)
) STRICT;
ALTER TABLE contents ADD COLUMN long_id TEXT;
ALTER TABLE versions ADD COLUMN long_id TEXT;
ALTER TABLE messages ADD COLUMN long_id TEXT;
ALTER TABLE turns ADD COLUMN long_id TEXT;
CREATE INDEX long_contents ON contents (long_id) WHERE long_id IS NOT NULL;
CREATE INDEX long_versions ON versions (long_id) WHERE long_id IS NOT NULL;
CREATE INDEX long_messages ON messages (long_id) WHERE long_id IS NOT NULL;
CREATE INDEX long_turns ON turns (long_id) WHERE long_id IS NOT NULL;

CREATE INDEX workspaces_by_change ON workspaces (updated_at);

CREATE TABLE stale_entries (id INTEGER PRIMARY KEY, parts INTEGER NOT NULL) STRICT;
-- FTS5 merges a fixed number of pages at a time, so smaller pages make shorter pauses.
INSERT INTO part_words (part_words, rank) VALUES ('pgsz', 500);
DROP TRIGGER drop_parts;
CREATE TRIGGER leave_parts AFTER DELETE ON search_entries WHEN old.parts BEGIN
  INSERT INTO stale_entries VALUES (old.id, old.parts);
END;
`;
