const TOKEN = new RegExp(
  [
    /(?<quotes>"""|''')/,
    // A heredoc, as against a shift or a stream: its word is in capitals right after the arrows, or ends the command.
    /<<[-~<]?(?=\\?["']?[A-Z_]{2}| ?\\?["']?[A-Za-z_]\w+["']?\s*(?:$|[>|])) ?\\?["']?(?<heredoc>\w+)["']?/,
    /\br(?<hashes>#+)"/,
    /\bR"(?<tag>\w*)\(/,
    /(?<comment>^\s*\/\*)/,
    /(?:--|[=(]\s?)\[(?<level>=*)\[(?=\s*$|#)/,
    /(?:=\s?|\b(?:echo|printf) (?:-e )?)(?<quote>["'`])(?=[^"'`]*$)/,
    // Passed over, so that what they hold opens nothing.
    /"(?:[^"\\]|\\.){0,200}"|'(?:[^'\\]|\\.){0,200}'|(?:^|\s)(?:#|\/\/).*/,
  ]
    .map((part) => part.source)
    .join('|'),
  'g',
);

/** Follows code line by line to know when a docstring, heredoc or block comment is open. It guesses, for any language. */
export class Literals {
  #closer: string | undefined;
  #heredoc = false;

  get open(): boolean {
    return this.#closer !== undefined;
  }

  read(line: string): void {
    if (this.#heredoc) {
      if (/^\s*(\w+)[\s;,)]*$/.exec(line)?.[1] !== this.#closer) return;
      this.#closer = undefined;
      this.#heredoc = false;
      return;
    }
    for (let at = 0; at < line.length && !this.#heredoc;) {
      at = this.#closer === undefined ? this.#readCode(line, at) : this.#readLiteral(line, at, this.#closer);
    }
  }

  #readLiteral(line: string, from: number, closer: string): number {
    const at = line.indexOf(closer, from);
    if (at < 0) return line.length;
    if (line[at - 1] === '\\') return at + 1;
    this.#closer = undefined;
    return at + closer.length;
  }

  #readCode(line: string, from: number): number {
    TOKEN.lastIndex = from;
    const groups = TOKEN.exec(line)?.groups;
    if (!groups) return line.length;
    const { quotes, quote, heredoc, hashes, tag, comment, level } = groups;
    this.#heredoc = heredoc !== undefined;
    if (hashes) this.#closer = `"${hashes}`;
    else if (tag !== undefined) this.#closer = `)${tag}"`;
    else if (level !== undefined) this.#closer = `]${level}]`;
    else this.#closer = comment ? '*/' : (quotes ?? quote ?? heredoc);
    return TOKEN.lastIndex;
  }
}
