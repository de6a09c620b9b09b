import { inOneGo, inSlices } from '../pacing.ts';
import { LONG, take } from '../postponing.ts';
import type { Database } from './database.ts';
import { inserting, query, reusable } from './query.ts';
import { newId } from './values.ts';

/** A text as a row holds it: itself, or the id of its pieces. */
export interface StoredText {
  text: string;
  long_id: string | null;
}

type Place = { long_id: string; number: number };

const PIECE_CHARS = 128 * 1024;
const KEEP_MS = 5000;
const SWEEP_MS = 300;

const insert = inserting('pieces');
const pieceAt = reusable(({ long_id, number }: Place) =>
  query.selectFrom('pieces').select('text').where('long_id', '=', long_id).where('number', '=', number),
);
const remove = reusable(({ long_id, number }: Place) =>
  query.deleteFrom('pieces').where('long_id', '=', long_id).where('number', '=', number),
);
const unused = (['contents', 'versions', 'messages', 'turns'] as const).reduce(
  (pieces, table) =>
    pieces.where('long_id', 'not in', query.selectFrom(table).select('long_id').where('long_id', 'is not', null)),
  query.selectFrom('pieces').select(['long_id', 'number']),
);

/**
 * Keeps long texts in pieces, which are written, read and erased a few at a time. So the transaction that stores a
 * long text has only to name it. A text never changes, and is erased once no row names it.
 */
export class LongTexts {
  /** Written for work that may yet name them. */
  readonly #wanted = new Set<string>();
  /** Decoding takes long, and the next call usually wants the last text again. */
  #recent: { long_id: string; text: string; timer: NodeJS.Timeout } | undefined;
  #sweepTimer: NodeJS.Timeout | undefined;

  constructor(private readonly db: Database) {}

  store(text: string): StoredText {
    if (text.length <= LONG) return { text, long_id: null };
    const id = newId();
    const long_id = take({
      key: ['store', text],
      now: () => inOneGo(this.#write(id, text)),
      later: () => {
        this.#wanted.add(id);
        return this.db.inSlices(this.#write(id, text));
      },
      release: () => {
        this.#wanted.delete(id);
        this.sweepSoon();
      },
    });
    return { text: '', long_id };
  }

  load(stored: StoredText): string {
    if (stored.long_id === null) return stored.text;
    return take({
      key: ['load', stored.long_id],
      isLong: () => stored.long_id !== this.#recent?.long_id,
      now: () => inOneGo(this.read(stored)),
      later: () => inSlices(this.read(stored)),
    });
  }

  /** The result is whole if some row still names the text when the last step has been taken. */
  *read({ text, long_id }: StoredText): Generator<void, string> {
    if (long_id === null) return text;
    if (long_id === this.#recent?.long_id) return this.#recent.text;
    const pieces: string[] = [];
    for (;;) {
      const piece = this.db.get(pieceAt({ long_id, number: pieces.length }));
      if (!piece) return this.#keep(long_id, pieces.join(''));
      pieces.push(piece.text);
      yield;
    }
  }

  async sweep(): Promise<void> {
    const places = this.db.all(unused).filter(({ long_id }) => !this.#wanted.has(long_id));
    if (places.length > 0) await this.db.inSlices(this.#erase(places));
  }

  /** What it cannot erase now, a later sweep finds again. */
  sweepSoon(): void {
    this.#sweepTimer ??= setTimeout(() => {
      this.#sweepTimer = undefined;
      this.sweep().catch(() => {});
    }, SWEEP_MS).unref();
  }

  *#write(long_id: string, text: string): Generator<void, string> {
    for (let from = 0, number = 0; from < text.length; number++) {
      const end = from + PIECE_CHARS;
      // Half of a surrogate pair would not survive being stored as UTF-8.
      const to = (text.codePointAt(end - 1) ?? 0) > 0xffff ? end + 1 : end;
      this.db.run(insert({ long_id, number, text: text.slice(from, to) }));
      from = to;
      yield;
    }
    this.#keep(long_id, text);
    return long_id;
  }

  *#erase(places: Place[]): Generator<void> {
    for (const place of places) {
      this.db.run(remove(place));
      yield;
    }
  }

  #keep(long_id: string, text: string): string {
    clearTimeout(this.#recent?.timer);
    const timer = setTimeout(() => {
      this.#recent = undefined;
    }, KEEP_MS).unref();
    this.#recent = { long_id, text, timer };
    return text;
  }
}
