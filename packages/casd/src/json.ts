export type Fields = Record<string, unknown>;

/** Gives nothing when the text is not JSON. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A value that is JSON already, and goes to the client as it is. */
export class ReadyJson<Value> {
  declare readonly value: Value;
  constructor(readonly bytes: Buffer) {}
}
