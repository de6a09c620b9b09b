import type { Draft } from '@cas/protocol';
import type { Origin } from '../agents/origin.ts';
import type { Database } from './database.ts';
import { query, reusable } from './query.ts';
import type { Tables } from './tables.ts';

export interface StoredDraft {
  turn: string;
  draft: Draft;
  origin: Origin | null;
}

export interface KeptDraft {
  turn: string;
  session: string;
  workspace: { id: string; title: string } | null;
  /** No turn of its session has completed since. */
  isLatest: boolean;
}

type OfTurn = { turn: string };

const replace = reusable((row: Tables['drafts']) => query.replaceInto('drafts').values(row));
const select = reusable(({ turn }: OfTurn) => query.selectFrom('drafts').selectAll().where('turn_id', '=', turn));
const remove = reusable(({ turn }: OfTurn) => query.deleteFrom('drafts').where('turn_id', '=', turn));

export class DraftStore {
  constructor(private readonly db: Database) {}

  save({ turn, draft: { kind, workspace, text }, origin }: StoredDraft): void {
    this.db.run(
      replace({
        turn_id: turn,
        kind,
        workspace_id: workspace?.id ?? null,
        title: workspace?.title ?? null,
        type: workspace?.type ?? null,
        language: workspace?.language ?? null,
        origin: origin && JSON.stringify(origin),
        text,
      }),
    );
  }

  get(turn: string): StoredDraft | undefined {
    const row = this.db.get(select({ turn }));
    if (!row) return undefined;
    const { workspace_id: id, title, type, language, kind, text, origin } = row;
    const workspace = id && title && type ? { id, title, type, language } : null;
    return { turn, draft: { kind, workspace, text }, origin: origin === null ? null : (JSON.parse(origin) as Origin) };
  }

  /** The drafts that unfinished turns left and that can be taken up, newest first, without their text. */
  kept(session: string | undefined): KeptDraft[] {
    const rows = this.db.all(
      query
        .selectFrom('drafts')
        .innerJoin('turns', 'turns.id', 'drafts.turn_id')
        .select(['turn_id', 'session_id', 'drafts.workspace_id', 'title'])
        .select((eb) =>
          eb
            .exists(
              eb
                .selectFrom('turns as later')
                .select('later.id')
                .whereRef('later.session_id', '=', 'turns.session_id')
                .whereRef('later.created_at', '>', 'turns.created_at')
                .where('later.status', '=', 'completed'),
            )
            .as('passed'),
        )
        .$if(session !== undefined, (kept) => kept.where('session_id', '=', session ?? ''))
        .where('turns.status', 'in', ['failed', 'cancelled', 'interrupted'])
        .where('origin', 'is not', null)
        .orderBy('turns.created_at', 'desc'),
    );
    return rows.map(({ turn_id, session_id, workspace_id: id, title, passed }) => ({
      turn: turn_id,
      session: session_id,
      workspace: id && title ? { id, title } : null,
      isLatest: !passed,
    }));
  }

  remove(turn: string): void {
    this.db.run(remove({ turn }));
  }

  removeFor(workspace: string): void {
    this.db.run(query.deleteFrom('drafts').where('workspace_id', '=', workspace));
  }
}
