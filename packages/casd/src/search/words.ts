import { searchKey } from '../text.ts';

/** Scripts that put no spaces between words, or glue particles to them, and symbols: each character is a token. */
const STANDS_ALONE =
  /(?:[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]|[^\P{S}\p{ASCII}])\p{M}*/gu;
const SEPARATOR = /[\p{P}\p{Z}\p{C}]|\ufe0f/gu;
const BEYOND_ASCII = /\P{ASCII}+/gu;

/** Prepares text for SQLite's `ascii` tokenizer, which takes every other character for part of a word. */
export function toTokens(text: string): string {
  return searchKey(text).replace(BEYOND_ASCII, (run) =>
    run.normalize().replace(SEPARATOR, ' ').replace(STANDS_ALONE, ' $& '),
  );
}

const PART_CHARS = 16 * 1024;
/** As long as a query can be. */
const OVERLAP = 1000;

/** Cuts a long text between words, into parts that overlap so that every phrase lies whole in one. */
export function partsOf(text: string): string[] {
  const cutNear = (at: number): number => at + Math.max(0, text.slice(at, at + OVERLAP).search(/[\s\p{P}]/u));
  return Array.from({ length: Math.ceil(text.length / PART_CHARS) || 1 }, (_, part) =>
    text.slice(part && cutNear(part * PART_CHARS), cutNear((part + 1) * PART_CHARS + 2 * OVERLAP)),
  );
}

export interface Query {
  /** In FTS5's syntax. A query that is all punctuation has none. */
  phrases: string[];
  /** The words with punctuation in them, which the index cannot tell from those without. */
  literals: string[];
  words: string[];
}

/** Shorter prefixes match nearly everything. */
const MIN_PREFIX = 3;

/** Every word must occur, whole or as the start of a longer one. No character has a special meaning. */
export function parseQuery(text: string): Query {
  const words = text.split(/\s+/).filter(Boolean);
  const phrases = words.flatMap((word) => {
    const tokens = toTokens(word).match(/[a-z\d\u0080-\u{10ffff}]+/gu) ?? [];
    const prefix = (tokens.at(-1)?.length ?? 0) >= MIN_PREFIX;
    return tokens.length > 0 ? `"${tokens.join(' ')}"${prefix ? '*' : ''}` : [];
  });
  const literals = words.filter((word) => /[\p{P}\p{S}]/u.test(word));
  return { phrases, literals, words };
}

/** Whether each literal is in one of the texts, in any letter case. */
export function* holdsAll(texts: string[], literals: string[]): Generator<void, boolean> {
  let missing = literals.map((literal) => literal.toLowerCase());
  for (const part of texts.flatMap(partsOf)) {
    if (missing.length === 0) break;
    yield;
    const lowered = part.toLowerCase();
    missing = missing.filter((literal) => !lowered.includes(literal));
  }
  return missing.length === 0;
}
