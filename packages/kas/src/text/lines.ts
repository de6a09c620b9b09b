export const BOM = '\uFEFF';
const LINES_PER_LANDMARK = 64;

/** Each line keeps its ending, so joining them gives the text back. */
export function splitLines(text: string): string[] {
  const lines: string[] = [];
  for (let from = 0; from < text.length;) {
    const to = skipLines(text, 1, from);
    lines.push(text.slice(from, to));
    from = to;
  }
  return lines;
}

/** Where the line starts that is `count` below the one at `from`, or else where the text ends. */
export function skipLines(text: string, count: number, from = 0): number {
  for (; count > 0 && from < text.length; count--) from = text.indexOf('\n', from) + 1 || text.length;
  return from;
}

export function countLines(text: string): number {
  let count = 0;
  for (let from = 0; from < text.length; from = skipLines(text, 1, from)) count++;
  return count;
}

/** Where each line starts, or else where the text ends. It reads only as far as it is asked to. */
export function lineStarts(text: string): (line: number) => number {
  const landmarks = [0];
  return (line) => {
    const nearest = Math.floor(Math.min(line, text.length) / LINES_PER_LANDMARK);
    while (landmarks.length <= nearest) landmarks.push(skipLines(text, LINES_PER_LANDMARK, landmarks.at(-1)));
    return skipLines(text, line - nearest * LINES_PER_LANDMARK, landmarks[nearest]);
  };
}

export function withoutBom(text: string): string {
  return text.startsWith(BOM) ? text.slice(1) : text;
}

/** The ending that most lines of the text have. */
export function lineEnding(text: string): string {
  if (!text.includes('\r\n')) return '\n';
  let lead = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lead += text[at - 1] === '\r' ? 1 : -1;
  return lead >= 0 ? '\r\n' : '\n';
}

export function withLineEnding(text: string, ending: string): string {
  return ending === '\n' ? text.replaceAll('\r\n', ending) : text.replace(/\r?\n/g, ending);
}

/** Gives a rewrite the line endings and the byte order mark of the text that it replaces. */
export function matchLineEndings(text: string, like: string): string {
  const body = withoutBom(text);
  return (like.startsWith(BOM) ? BOM : '') + (like.includes('\n') ? withLineEnding(body, lineEnding(like)) : body);
}
