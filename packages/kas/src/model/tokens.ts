const encoder = new TextEncoder();

/** Errs high for prose and is close for code and CJK, which is the safe side when deciding what fits. */
export function estimateTokens(text: string): number {
  // Node can count the bytes without making them.
  return Math.ceil((globalThis.Buffer?.byteLength(text) ?? encoder.encode(text).length) / 3);
}
