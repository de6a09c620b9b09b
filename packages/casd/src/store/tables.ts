import type {
  ApprovalAnswer,
  Author,
  Autonomy,
  Draft,
  Intent,
  Message,
  Run,
  Step,
  StepAction,
  TextType,
  TurnState,
  WorkspaceType,
} from '@cas/protocol';
import type { Generated } from 'kysely';
import type { Zone } from '../web/zones.ts';

/** The tables as the queries see them. `migrations.ts` creates them. Times are milliseconds since 1970. */
export interface Tables {
  sessions: {
    id: string;
    title: string;
    /** Stands in for the messages up to `summary_through` when a model is given the conversation. */
    summary: Generated<string>;
    summary_through: Generated<number>;
    created_at: number;
    updated_at: number;
  };
  session_uses: { cwd: string; session_id: string; used_at: number };
  messages: {
    id: Generated<number>;
    session_id: string;
    turn_id: string | null;
    role: Message['role'];
    created_at: number;
    text: string;
    long_id: string | null;
  };
  turns: {
    id: string;
    session_id: string;
    status: TurnState;
    intent: Intent | null;
    workspace_id: string | null;
    version: number | null;
    reply_id: number | null;
    denied: Generated<number>;
    /** A `Failure`, as JSON. */
    error: string | null;
    created_at: number;
    message: string;
    long_id: string | null;
  };
  drafts: {
    turn_id: string;
    kind: Draft['kind'];
    workspace_id: string | null;
    title: string | null;
    type: TextType | null;
    language: string | null;
    /** JSON: the task that it answers. */
    origin: string | null;
    text: string;
  };
  workspaces: {
    id: string;
    session_id: string;
    type: WorkspaceType;
    title: string;
    /** The title as `searchKey` folds it. */
    title_key: string;
    language: string | null;
    source: string | null;
    /** For a linked file, the version that was last read from it or written to it. */
    saved_version: number | null;
    /** The version that is on its way to that file. After a crash it may have arrived. */
    saving_version: number | null;
    autonomy: Generated<Autonomy>;
    version: number;
    created_at: number;
    updated_at: number;
    closed_at: number | null;
  };
  /** Apart from `workspaces`, so that listing never pages through text. */
  contents: { workspace_id: string; text: string; long_id: string | null };
  /** A row with a `long_id` has its text here, and at most the start of it in its own column. */
  pieces: { long_id: string; number: number; text: string };
  versions: {
    workspace_id: string;
    number: number;
    author: Author;
    note: string;
    /** The versions whose text undo and redo bring back from here. */
    undo_to: number | null;
    redo_to: number | null;
    /** The size of the deltas since the last whole text. Zero marks a whole text. */
    chain_size: number;
    created_at: number;
    /** The whole text, or the splices from the version before, as JSON. */
    data: string;
    long_id: string | null;
  };
  project_batches: {
    id: Generated<number>;
    workspace_id: string;
    version: number | null;
    kind: 'do' | 'undo' | 'redo';
    step: string;
    author: Author;
    note: string;
    /** The changes and the folders that they made, as JSON. */
    files: string;
  };
  project_blobs: { workspace_id: string; key: string; base: string | null; depth: number; data: Uint8Array };
  usage: {
    id: Generated<number>;
    session_id: string | null;
    turn_id: string | null;
    provider: string;
    model: string;
    input_tokens: number;
    output_tokens: number;
    cached_tokens: number;
    context_tokens: number;
    created_at: number;
  };
  approvals: {
    id: string;
    session_id: string;
    turn_id: string;
    workspace_id: string;
    tool: string;
    answer: ApprovalAnswer | null;
    created_at: number;
    summary: string;
    detail: string;
  };
  visits: {
    id: Generated<number>;
    workspace_id: string;
    url: string;
    title: string;
    zone: Zone;
    version: number;
    /** As JSON. */
    links: string;
  };
  runs: {
    id: string;
    session_id: string;
    turn_id: string | null;
    replay_of: string | null;
    status: Run['status'];
    /** A `Failure`, as JSON. */
    error: string | null;
    created_at: number;
    instruction: string;
  };
  steps: Pick<Step, 'step' | 'title' | 'effect' | 'status' | 'instruction' | 'input' | 'output'> & {
    run_id: string;
    /** Not a foreign key: the record outlives the workspace. */
    workspace_id: string;
    /** Step numbers, as JSON. */
    depends_on: string;
    error: string | null;
  };
  step_actions: StepAction & { id: Generated<number>; run_id: string; step: number };
  grants: { id: string; workspace_id: string; tool: string };
}
