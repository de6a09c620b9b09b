import type { Result } from '@cas/protocol';
import type { Events } from '../events.ts';
import { inSlices } from '../pacing.ts';
import { CORPORA, type Corpus, type Entry, type Extent, SearchIndex } from '../store/search-index.ts';
import type { Store } from '../store/store.ts';
import { snippetOf } from './snippet.ts';
import { holdsAll, parseQuery, partsOf, type Query, toTokens } from './words.ts';

/** Indexing waits this long after a change, so that it is never in the way of a reply. */
const LULL_MS = 500;

/** Full-text search over workspaces and messages. */
export class Search {
  readonly #index: SearchIndex;
  #timer: NodeJS.Timeout | undefined;
  #indexing: Promise<void> = Promise.resolve();

  constructor(
    private readonly store: Store,
    events: Events,
  ) {
    this.#index = new SearchIndex(store.db);
    events.subscribeToAll(({ type }) => (type === 'message' || type === 'workspace') && this.#indexSoon());
    this.#indexSoon();
  }

  /** Workspaces, then messages, each newest first. */
  async find(text: string, limit: number): Promise<Result<'search'>> {
    await this.#catchUp({ onlyShort: false });
    const query = parseQuery(text);
    const hits = await inSlices(this.#look(query, limit));
    if (hits.length > 0 || query.phrases.length === 0 || query.literals.length === 0) return hits;
    // The punctuation may be the asker's own, as in "budget?".
    return inSlices(this.#look({ ...query, literals: [] }, limit));
  }

  /** Leaves no trace of deleted text, in the index or in the database's log. */
  async scrub(): Promise<void> {
    await this.store.longTexts.sweep();
    await this.store.db.inSlices(this.#index.dropStaleParts());
    await this.store.db.inSlices(this.#index.rewrite());
    this.store.db.sqlite.pragma('wal_checkpoint(TRUNCATE)');
  }

  #indexSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      // A long text is indexed only when someone searches, and not again after each small edit.
      // Whatever fails now is tried again by the next search, which can report it.
      this.#catchUp({ onlyShort: true }).catch(() => {});
    }, LULL_MS).unref();
  }

  *#look({ phrases, literals, words }: Query, limit: number): Generator<void, Result<'search'>> {
    const hits: Result<'search'> = [];
    for (const corpus of CORPORA) {
      if (hits.length === limit) break;
      for (const id of this.#index.find(corpus, phrases, literals, limit - hits.length)) {
        if (hits.length === limit) break;
        yield;
        const entry = this.#index.entry(corpus, id);
        if (!entry) continue;
        const { session, workspace, title, parts } = entry;
        const text = yield* this.store.longTexts.read(entry);
        if (parts > 0 && !(yield* holdsAll([workspace ? title : '', text], literals))) continue;
        hits.push({ session, workspace, title, snippet: yield* snippetOf(text, words) });
      }
    }
    return hits;
  }

  /** One at a time, since two would index the same parts. */
  #catchUp(extent: Extent): Promise<void> {
    const run = (): Promise<void> => this.store.db.inSlices(this.#indexAll(extent));
    this.#indexing = this.#indexing.then(run, run);
    return this.#indexing;
  }

  *#indexAll(extent: Extent): Generator<void> {
    yield* this.#index.dropStaleParts();
    for (const corpus of CORPORA) {
      let entry = this.#index.nextPending(corpus, 0, extent);
      while (entry) {
        yield* this.#indexEntry(corpus, entry);
        yield;
        entry = this.#index.nextPending(corpus, entry.id, extent);
      }
    }
  }

  *#indexEntry(corpus: Corpus, entry: Entry): Generator<void> {
    const { id, parts: done, workspace, title } = entry;
    const text = yield* this.store.longTexts.read(entry);
    const parts = partsOf(workspace ? `${title} ${text}` : text);
    if (parts.length === 1) return this.#index.add(corpus, id, toTokens(parts.join('')));
    for (const [index, part] of [...parts.entries()].slice(done)) {
      yield;
      if (!this.#index.addPart(id, index, toTokens(part), index === parts.length - 1)) return;
    }
  }
}
