import { findClusterBreak } from '@codemirror/state';
import { eastAsianWidth } from 'get-east-asian-width';

export const TAB_WIDTH = 4;
const FIRST_COMBINING = 0x300;
const SURROGATE = /[\ud800-\udfff]/;
const PLAIN = /^[ -~]*$/;
const EMOJI = /^\p{Emoji_Presentation}|^\p{Emoji}\ufe0f/u;
const INVISIBLE = /^[\p{Mn}\p{Me}\u200b-\u200f\u2060-\u2064\ufeff]/u;
/** Arrows, box drawing and the spinner: the interface's own glyphs skip the slower tests. */
const DRAWING = /^[\u2010-\u2027\u2190-\u21ff\u2500-\u25fc\u2800-\u28ff]$/;

/** For each UTF-16 unit that has been met: its width, or `JOINS` if it can be part of a longer glyph. */
const units = new Uint8Array(0x10000);
const JOINS = 0xff;

function measure(glyph: string): number {
  if (glyph === '\t') return TAB_WIDTH;
  if ((glyph.length === 1 && glyph.charCodeAt(0) < FIRST_COMBINING) || DRAWING.test(glyph)) return 1;
  if (INVISIBLE.test(glyph)) return 0;
  return EMOJI.test(glyph) ? 2 : eastAsianWidth(glyph.codePointAt(0) ?? 0);
}

function learn(code: number): number {
  const unit = String.fromCharCode(code);
  const joins = code >= FIRST_COMBINING && (SURROGATE.test(unit) || findClusterBreak(`a${unit}`, 0) > 1);
  units[code] = (!joins && measure(unit)) || JOINS;
  return units[code];
}

function unitWidth(text: string, at: number): number {
  const code = at < text.length ? text.charCodeAt(at) : 0;
  return units[code] || learn(code);
}

/** Where the character that a reader sees at `at` ends. */
export function glyphEnd(text: string, at: number): number {
  const isAlone = text.charCodeAt(at) < 0x20 || (unitWidth(text, at) !== JOINS && unitWidth(text, at + 1) !== JOINS);
  // Given what comes before, it would count back over a whole run of flags for each of them.
  return at + (isAlone ? 1 : findClusterBreak(text.slice(at), 0));
}

export function glyphWidth(glyph: string): number {
  const width = glyph.length === 1 ? unitWidth(glyph, 0) : JOINS;
  return width === JOINS ? measure(glyph) : width;
}

export function textWidth(text: string): number {
  if (PLAIN.test(text)) return text.length;
  let width = 0;
  for (let at = 0, end = 0; at < text.length; at = end) {
    end = glyphEnd(text, at);
    width += glyphWidth(text.slice(at, end));
  }
  return width;
}

/** Where the text that starts at `from` stops fitting in `columns`. */
export function fitEnd(text: string, columns: number, from = 0): number {
  let at = from;
  for (let used = 0, next = unitWidth(text, at); at < text.length;) {
    let end = at + 1;
    let width = next;
    next = unitWidth(text, end);
    if (width === JOINS || next === JOINS) {
      end = glyphEnd(text, at);
      width = glyphWidth(text.slice(at, end));
      next = unitWidth(text, end);
    }
    used += width;
    if (used > columns) break;
    at = end;
  }
  return at;
}

/** The offset at which each row starts when a line is wrapped at words. A row's last space may hang over. */
export function rowStarts(text: string, columns: number): number[] {
  const starts = [0];
  for (let start = 0; ;) {
    let end = fitEnd(text, columns, start);
    if (end >= text.length) return starts;
    if (text[end] === ' ') end++;
    else {
      const row = text.slice(start, end);
      const space = row.lastIndexOf(' ');
      const isWide = glyphWidth(text.slice(end, glyphEnd(text, end))) === 2;
      if (!isWide && space > 0 && row.slice(0, space).trim()) end = start + space + 1;
    }
    start = end > start ? end : glyphEnd(text, start);
    if (start >= text.length) return starts;
    starts.push(start);
  }
}
