import type { ModelMessage, ToolDefinition } from './types.ts';

const LONGEST = 64;
const ALLOWED = new RegExp(`^[\\w-]{1,${LONGEST}}$`);

/** Tools may have any name, but providers allow only 64 letters, digits, `_` and `-`. This maps both ways. */
export class ToolNames {
  readonly #wireNames = new Map<string, string>();
  readonly #realNames = new Map<string, string>();
  /** The last number given to each stem. Names in another script all have the same few stems. */
  readonly #numbers = new Map<string, number>();

  constructor(private readonly definitions: ToolDefinition[]) {
    const names = definitions.map(({ name }) => name);
    // Allowed names go first, so that they stay as they are.
    for (const name of [...names.filter((name) => ALLOWED.test(name)), ...names]) this.#wireName(name);
  }

  tools(): ToolDefinition[] {
    return this.definitions.map((tool) => ({ ...tool, name: this.#wireName(tool.name) }));
  }

  message(message: ModelMessage): ModelMessage {
    if (message.role === 'tool') return { ...message, name: this.#wireName(message.name) };
    if (message.role === 'user' || !message.toolCalls) return message;
    return { ...message, toolCalls: message.toolCalls.map((call) => ({ ...call, name: this.#wireName(call.name) })) };
  }

  realName(wireName: string): string {
    return this.#realNames.get(wireName) ?? wireName;
  }

  #wireName(name: string): string {
    const known = this.#wireNames.get(name);
    if (known) return known;
    const stem = name.replace(/[^\w-]/g, '_').slice(0, LONGEST) || 'tool';
    let free = stem;
    while (this.#realNames.has(free)) {
      const number = (this.#numbers.get(stem) ?? 1) + 1;
      this.#numbers.set(stem, number);
      free = `${stem.slice(0, LONGEST - `_${number}`.length)}_${number}`;
    }
    this.#wireNames.set(name, free);
    this.#realNames.set(free, name);
    return free;
  }
}
