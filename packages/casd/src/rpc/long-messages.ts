import { inSlices } from '../pacing.ts';
import { LONG } from '../postponing.ts';

/** The JSON of a message that holds a long text, made a slice at a time. */
export function encodeIfLong(message: object): Promise<Buffer[]> | undefined {
  return holdsLongText(message) ? inSlices(encode(message)) : undefined;
}

function isLongText(value: unknown): value is string {
  return typeof value === 'string' && value.length > LONG;
}

function holdsLongText(value: unknown): boolean {
  return typeof value === 'object' && value !== null ? Object.values(value).some(holdsLongText) : isLongText(value);
}

function* encode(message: object): Generator<void, Buffer[]> {
  const marker = crypto.randomUUID();
  const texts: string[] = [];
  const outline = JSON.stringify(message, (_, value) => (isLongText(value) && texts.push(value) ? marker : value));
  const parts: Buffer[] = [];
  for (const [index, between] of outline.split(marker).entries()) {
    parts.push(Buffer.from(between));
    const text = texts[index] ?? '';
    for (let from = 0; from < text.length; from += LONG) {
      // A pair that is cut in two is written as two escapes, which JSON joins again.
      parts.push(Buffer.from(JSON.stringify(text.slice(from, from + LONG))).subarray(1, -1));
      yield;
    }
  }
  return parts;
}
