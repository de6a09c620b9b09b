import { splitLines } from './lines.ts';
import type { Span } from './locate.ts';
import { PatchError } from './patch-error.ts';

const MOST_LINES = 30;
const MOST_CHARACTERS = 3000;
const PLACES_SHOWN = 3;
const MARGIN = 240;

/** `name` says which block or hunk missed. */
export function absent(name: string, text: string, quote: string): PatchError {
  const message = `${name} quotes text that is absent: ${excerpt(quote)}. Quote the lines exactly as they stand.`;
  let nearest: string | undefined;
  // Finding them reads the whole text, and not every caller shows them.
  const get = (): string => (nearest ??= nearestLines(text, quote));
  return Object.defineProperty(new PatchError('absent', message), 'nearest', { get });
}

export function ambiguous(name: string, text: string, quote: string, places: Span[]): PatchError {
  const message = `${name} is ambiguous: ${excerpt(quote)} matches ${places.length} places. Quote more of the lines around it.`;
  const shown = places.slice(0, PLACES_SHOWN).map((place) => surroundings(text, place));
  return new PatchError('ambiguous', message, shown.join('\n...\n'));
}

export function overlap(first: string, second: string): PatchError {
  return new PatchError('overlap', `${first} and ${second.toLowerCase()} change the same text. Make them one.`);
}

function excerpt(quote: string): string {
  const line = quote.trim().split('\n', 1)[0] ?? '';
  return JSON.stringify(line.length > 60 ? `${line.slice(0, 60)}…` : line);
}

function surroundings(text: string, { from, to }: Span): string {
  const above = text
    .slice(Math.max(0, from - MARGIN), from)
    .split('\n')
    .slice(-3);
  const below = text.slice(to, to + MARGIN).split('\n', 3);
  return above.join('\n') + text.slice(from, to).slice(0, MOST_CHARACTERS / PLACES_SHOWN) + below.join('\n');
}

const GRAM = 4;

/** Calls `visit` with a 16-bit hash of each run of four characters, whatever their case. */
function eachGram(text: string, visit: (hash: number) => void): void {
  for (let at = 0, hash = 0; at < text.length; at++) {
    hash = (hash << (32 / GRAM)) ^ Math.imul(text.charCodeAt(at) | 0x20, 0x01000193);
    if (at >= GRAM - 1) visit(Math.imul(hash, 0x9e3779b1) >>> 16);
  }
}

/** The lines that share the most with the quote. Likeness only informs a retry; it never places an edit. */
function nearestLines(text: string, quote: string): string {
  // For each run in the quote, the last line that scored for it.
  const scoredBy = new Int32Array(1 << 16);
  eachGram(quote.slice(0, MOST_CHARACTERS), (hash) => {
    scoredBy[hash] = -1;
  });
  const pieces = (whole: string): string[] =>
    splitLines(whole).flatMap((line) => (line.length > 1000 ? (line.match(/.{1,500}/gsu) ?? []) : line));
  const lines = pieces(text);
  const scores = lines.map((line, index) => {
    let score = 0;
    eachGram(line, (hash) => {
      if (scoredBy[hash] === 0 || scoredBy[hash] === index + 1) return;
      scoredBy[hash] = index + 1;
      score++;
    });
    return score ** 2 / (line.length + quote.length);
  });
  const height = Math.min(MOST_LINES, pieces(quote.trim()).length);
  let best = { score: 0, end: 0 };
  let score = 0;
  for (const [index, added] of scores.entries()) {
    score += added - (scores[index - height] ?? 0);
    if (score > best.score + 1e-9) best = { score, end: index + 1 };
  }
  if (best.score === 0) return '';
  const shown = lines.slice(Math.max(0, best.end - height - 2), best.end + 2);
  return shown
    .join('')
    .slice(0, 2 * MOST_CHARACTERS)
    .trimEnd();
}
