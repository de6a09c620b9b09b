import { Finder } from './finder.ts';
import { lineEnding, withLineEnding } from './lines.ts';

export interface Span {
  from: number;
  to: number;
}

interface Folded {
  text: string;
  /** Where each of its characters stands in the original. */
  origins: Uint32Array;
}

const SPACE = 0x20;
const PLAIN_QUOTES = new Map([
  ...[...'‘’‚‛'].map((quote) => [quote.charCodeAt(0), 0x27] as const),
  ...[...'“”„‟'].map((quote) => [quote.charCodeAt(0), 0x22] as const),
]);

function foldCode(code: number): number {
  if (code < 0xa0) return code >= 0x09 && code <= 0x0d ? SPACE : code;
  // Nothing that folds lies in this range, which holds Chinese, Japanese and Korean.
  if (code > 0x3000 && code < 0xfeff) return code;
  return PLAIN_QUOTES.get(code) ?? (/\s/.test(String.fromCharCode(code)) ? SPACE : code);
}

/** Makes each run of white space one space, and each quotation mark straight. */
function fold(text: string): Folded {
  const codes = new Uint16Array(text.length);
  const origins = new Uint32Array(text.length);
  let length = 0;
  for (let at = 0, previous = 0; at < text.length; at++) {
    const code = foldCode(text.charCodeAt(at));
    if (code === SPACE && previous === SPACE) continue;
    previous = code;
    codes[length] = code;
    origins[length++] = at;
  }
  return { text: new TextDecoder('utf-16le').decode(codes.subarray(0, length)), origins };
}

/** Bounds the characters compared, for a long quote that matches all over a repetitive text. */
const MOST_COMPARED = 32_000_000;

function occurrences(finder: Finder, quote: string): Span[] {
  const most = Math.max(2, MOST_COMPARED / Math.max(quote.length, 128));
  return finder.find(quote, most).map((from) => ({ from, to: from + quote.length }));
}

/** Finds quotes in one text. */
export class Locator {
  readonly ending: string;
  readonly #finder: Finder;
  #folded: { finder: Finder; origins: Uint32Array } | undefined;

  constructor(readonly text: string) {
    this.ending = lineEnding(text);
    this.#finder = new Finder(text);
  }

  exact(quote: string): Span[] {
    return occurrences(this.#finder, withLineEnding(quote, this.ending));
  }

  /** Matches after folding white space and quotes. The spans leave out the white space around the quote. */
  loose(quote: string): Span[] {
    if (!this.#folded) {
      const { text, origins } = fold(this.text);
      this.#folded = { finder: new Finder(text), origins };
    }
    const { finder, origins } = this.#folded;
    return occurrences(finder, fold(quote.trim()).text).map(({ from, to }) => ({
      from: origins[from] ?? 0,
      to: (origins[to - 1] ?? 0) + 1,
    }));
  }
}

/** Where the line starts, if nothing but indentation stands before `at`. */
export function indentStart(text: string, at: number): number | undefined {
  while (text[at - 1] === ' ' || text[at - 1] === '\t') at--;
  return at === 0 || text[at - 1] === '\n' ? at : undefined;
}

/** Where the next line starts, if nothing but white space follows `at`. */
export function blankEnd(text: string, at: number): number | undefined {
  while (text[at] === ' ' || text[at] === '\t' || text[at] === '\r') at++;
  if (at === text.length) return at;
  return text[at] === '\n' ? at + 1 : undefined;
}
