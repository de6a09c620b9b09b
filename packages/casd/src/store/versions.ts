import type { Author, Version } from '@cas/protocol';
import { deltaOf, replay } from '../apart/texts.ts';
import type { Database } from './database.ts';
import type { LongTexts } from './long-texts.ts';
import { inserting, query } from './query.ts';
import { isoTime, now } from './values.ts';

export interface VersionLinks {
  undoTo: number | null;
  redoTo: number | null;
}

export interface NewVersion extends VersionLinks {
  number: number;
  author: Author;
  note: string;
  isUnrelated?: boolean | undefined;
  createdAt?: number | undefined;
}

const insert = inserting('versions');

/**
 * Stores each version as its difference from the one before. A whole text is stored only once the
 * deltas since the last one outweigh it, so history costs at most twice the changes, and so does reading.
 */
export class VersionStore {
  constructor(
    private readonly db: Database,
    private readonly longTexts: LongTexts,
  ) {}

  add(workspace: string, version: NewVersion, before: string, after: string): void {
    const previous = version.isUnrelated ? undefined : this.#row(workspace, version.number - 1);
    const delta = previous && deltaOf(before, after, after.length - previous.chain_size);
    const { text: data, long_id } = this.longTexts.store(delta ?? after);
    this.db.run(
      insert({
        workspace_id: workspace,
        number: version.number,
        author: version.author,
        note: version.note,
        undo_to: version.undoTo,
        redo_to: version.redoTo,
        chain_size: previous && delta ? previous.chain_size + delta.length : 0,
        created_at: version.createdAt ?? now(),
        data,
        long_id,
      }),
    );
  }

  links(workspace: string, number: number): VersionLinks {
    const row = this.#row(workspace, number);
    return { undoTo: row?.undo_to ?? null, redoTo: row?.redo_to ?? null };
  }

  text(workspace: string, number: number): string {
    const upTo = query.selectFrom('versions').where('workspace_id', '=', workspace).where('number', '<=', number);
    const lastWhole = upTo.select('number').where('chain_size', '=', 0).orderBy('number', 'desc').limit(1);
    const chain = upTo.select(['data as text', 'long_id']).where('number', '>=', lastWhole).orderBy('number');
    const [whole = '', ...deltas] = this.db.all(chain).map((row) => this.longTexts.load(row));
    return deltas.length > 0 ? replay(whole, `[${deltas.join()}]`) : whole;
  }

  log(workspace: string): Version[] {
    const select = query.selectFrom('versions').select(['number', 'author', 'created_at', 'note']);
    return this.db
      .all(select.where('workspace_id', '=', workspace).orderBy('number'))
      .map(({ number, author, created_at, note }) => ({
        version: number,
        author,
        createdAt: isoTime(created_at),
        note,
      }));
  }

  #row(
    workspace: string,
    number: number,
  ): { undo_to: number | null; redo_to: number | null; chain_size: number } | undefined {
    const select = query.selectFrom('versions').select(['undo_to', 'redo_to', 'chain_size']);
    return this.db.get(select.where('workspace_id', '=', workspace).where('number', '=', number));
  }
}
