import { isSignOff } from './chatter.ts';
import { closes, type Fence, mayBeFence, parseFence } from './fence.ts';
import { Literals } from './literals.ts';

const SENTENCE = /^[A-Z].*[.!?:]\s*$/;
const LEAD_IN = /^[*#\s]*[A-Z].*:\**\s*$/;

/** A fence that may close the wrapper, and the lines since. */
interface Held {
  fence: Fence;
  line: string;
  after: string[];
  /** Whether it is known to close the wrapper. */
  settled: boolean;
}

/** Passes on what a wrapping fence holds, and keeps back its closing fence and all that follows. */
export class FencedBody {
  /** All that followed the closing fence, once the reply has ended. */
  tail = '';
  readonly #wrapper: Fence;
  /** Present for code, whose own fences can only stand in its strings and comments. */
  readonly #literals: Literals | undefined;
  #inner: Fence | undefined;
  #held: Held | undefined;
  #line = '';
  #lineIsOut = false;

  constructor(wrapper: Fence, isCode: boolean) {
    this.#wrapper = wrapper;
    this.#literals = isCode ? new Literals() : undefined;
  }

  push(chunk: string): string {
    let out = '';
    for (let from = 0; from < chunk.length;) {
      const to = chunk.indexOf('\n', from) + 1 || chunk.length;
      const part = chunk.slice(from, to);
      this.#line += part;
      if (this.#lineIsOut) out += part;
      else if (!this.#held && !mayBeFence(this.#line)) {
        out += this.#dedent(this.#line);
        this.#lineIsOut = true;
      }
      if (part.endsWith('\n')) out += this.#endLine();
      from = to;
    }
    return out;
  }

  end(): string {
    const out = this.#line ? this.#endLine() : '';
    const held = this.#held;
    if (!held) return out;
    // The reply was cut inside a block of the content's own.
    if (!held.settled && opensBlock(held)) return out + this.#release(held);
    this.tail = held.after.join('');
    return out;
  }

  #endLine(): string {
    const line = this.#line;
    const isOut = this.#lineIsOut;
    this.#line = '';
    this.#lineIsOut = false;
    const wasInLiteral = this.#literals?.open;
    const fence = parseFence(line);
    if (!fence && !this.#held?.settled) this.#literals?.read(line);
    if (this.#held) return this.#whileHolding(this.#held, line, fence);
    if (wasInLiteral && !this.#literals?.open) this.#inner = undefined;
    if (fence) return this.#onFence(fence, line);
    return isOut ? '' : this.#dedent(line);
  }

  #onFence(fence: Fence, line: string): string {
    const wrapper = this.#wrapper;
    const distinct = wrapper.marker !== '```' && this.#inner?.marker !== fence.marker;
    const nested = this.#literals ? fence.indent > wrapper.indent + 1 : fence.indent > wrapper.indent;
    if (closes(fence, wrapper) && !nested && (distinct || !this.#inner)) {
      const settled = this.#literals ? !this.#literals.open : distinct;
      this.#held = { fence, line, after: [], settled };
      return '';
    }
    if (!this.#inner) this.#inner = this.#literals && nested ? undefined : fence;
    else if (closes(fence, this.#inner)) this.#inner = undefined;
    return this.#dedent(line);
  }

  #whileHolding(held: Held, line: string, fence: Fence | undefined): string {
    held.after.push(line);
    if (held.settled) return '';
    if (this.#literals) return this.#literals.open ? '' : this.#release(held);
    if (!fence?.marker.startsWith(held.fence.marker)) return '';
    // A block of the document's own would end here. A fence that cannot end one belongs to closing remarks.
    const between = held.after.slice(0, -1).filter((text) => text.trim());
    const isRemark = isSignOff(between[0] ?? '') || LEAD_IN.test(between.at(-1) ?? '');
    if (closes(fence, held.fence) && !isRemark) return this.#release(held);
    held.settled = true;
    return '';
  }

  #release(held: Held): string {
    this.#held = undefined;
    return [held.line, ...held.after].map((line) => this.#dedent(line)).join('');
  }

  #dedent(line: string): string {
    let at = 0;
    while (at < this.#wrapper.indent && line[at] === ' ') at++;
    return line.slice(at);
  }
}

/** A block's text follows its fence at once; remarks come after a blank line, or sound like remarks. */
function opensBlock({ after: [next = ''] }: Held): boolean {
  return next.trim() !== '' && !isSignOff(next) && !SENTENCE.test(next);
}
