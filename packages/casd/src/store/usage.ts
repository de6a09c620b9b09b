import type { Model } from '@cas/kas/model';
import type { Result, TokenUsage, Turn } from '@cas/protocol';
import { sql } from 'kysely';
import type { Database } from './database.ts';
import { inserting, query, reusable } from './query.ts';
import { now } from './values.ts';

const totals = query
  .selectFrom('usage')
  .select([
    sql<number>`total(input_tokens)`.as('inputTokens'),
    sql<number>`total(output_tokens)`.as('outputTokens'),
    sql<number>`total(cached_tokens)`.as('cachedTokens'),
  ]);
const totalsOf = reusable(({ turn }: { turn: string }) => totals.where('turn_id', '=', turn));
const insert = inserting('usage');

export class UsageStore {
  constructor(private readonly db: Database) {}

  add(turn: Turn, model: Model, usage: TokenUsage): void {
    this.db.run(
      insert({
        session_id: turn.session,
        turn_id: turn.id,
        provider: model.provider,
        model: model.name,
        input_tokens: usage.inputTokens,
        output_tokens: usage.outputTokens,
        cached_tokens: usage.cachedTokens,
        context_tokens: model.traits.contextTokens,
        created_at: now(),
      }),
    );
  }

  ofTurn(turn: string): TokenUsage {
    return this.db.get(totalsOf({ turn })) as TokenUsage;
  }

  byModel(session?: string): (TokenUsage & { provider: string; model: string; requests: number })[] {
    const grouped = totals
      .select(['provider', 'model', sql<number>`count(*)`.as('requests')])
      .groupBy(['provider', 'model']);
    return this.db.all(session === undefined ? grouped : grouped.where('session_id', '=', session));
  }

  lastContext(session: string): Result<'usage/context'> {
    const select = query
      .selectFrom('usage')
      .select(['provider', 'model', 'context_tokens as contextTokens'])
      .select(sql<number>`input_tokens + output_tokens`.as('usedTokens'));
    return this.db.get(select.where('session_id', '=', session).orderBy('id', 'desc').limit(1)) ?? null;
  }
}
