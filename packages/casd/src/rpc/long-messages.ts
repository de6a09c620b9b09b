import { ReadyJson } from '../json.ts';
import { inSlices } from '../pacing.ts';
import { LONG } from '../postponing.ts';

type Long = string | ReadyJson<unknown>;

const QUOTE = Buffer.from('"');

/** The JSON of a message that holds a long text, made a slice at a time. */
export function encodeIfLong(message: object): Promise<Buffer[]> | undefined {
  return holdsLong(message) ? inSlices(encode(message)) : undefined;
}

function isLong(value: unknown): value is Long {
  return typeof value === 'string' ? value.length > LONG : value instanceof ReadyJson;
}

function holdsLong(value: unknown): boolean {
  return isLong(value) || (typeof value === 'object' && value !== null && Object.values(value).some(holdsLong));
}

function* encode(message: object): Generator<void, Buffer[]> {
  const marker = crypto.randomUUID();
  const longs: Long[] = [];
  const outline = JSON.stringify(message, (_, value) => (isLong(value) && longs.push(value) ? marker : value));
  const parts: Buffer[] = [];
  for (const [index, between] of outline.split(`"${marker}"`).entries()) {
    const long = longs[index];
    parts.push(Buffer.from(between));
    if (long) parts.push(...(long instanceof ReadyJson ? [long.bytes] : yield* encodeText(long)));
  }
  return parts;
}

function* encodeText(text: string): Generator<void, Buffer[]> {
  const parts: Buffer[] = [];
  for (let from = 0; from < text.length; from += LONG) {
    // A pair that is cut in two is written as two escapes, which JSON joins again.
    parts.push(Buffer.from(JSON.stringify(text.slice(from, from + LONG))).subarray(1, -1));
    yield;
  }
  return [QUOTE, ...parts, QUOTE];
}
