/** The index holds the text in blocks of this many characters. */
const BLOCK = 8;
/** Making the index costs about as much as this many scans. */
const SCANS_PER_INDEX = 16;
/** Trying a place costs about as much as scanning this many characters. */
const CHARACTERS_PER_TRY = 64;
const MOST_BLOCKS_WEIGHED = 64;

/** Blocks by their hash, as linked lists. Blocks count from 1, so that 0 ends a list. */
interface Index {
  counts: Int32Array;
  first: Int32Array;
  next: Int32Array;
}

/** Finds strings in one text. The first few are scanned for, and an index serves the rest. */
export class Finder {
  #scans = 0;
  #index: Index | undefined;

  constructor(private readonly text: string) {}

  /** The first `most` places, in order. They may overlap. */
  find(quote: string, most: number): number[] {
    const { text } = this;
    if (this.#scans === SCANS_PER_INDEX) this.#index ??= indexOf(text);
    const candidates =
      this.#index && candidatesFor(quote, this.#index, Math.min(most, text.length / CHARACTERS_PER_TRY));
    if (candidates) return candidates.filter((at) => at >= 0 && text.startsWith(quote, at)).sort((a, b) => a - b);
    this.#scans++;
    const places: number[] = [];
    for (let at = quote ? text.indexOf(quote) : -1; at >= 0 && places.length < most; at = text.indexOf(quote, at + 1)) {
      places.push(at);
    }
    return places;
  }
}

function bucketAt(text: string, start: number, buckets: number): number {
  let hash = 0;
  for (let at = start; at < start + BLOCK; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
  return (hash >>> 8) % buckets;
}

function indexOf(text: string): Index {
  const blocks = Math.floor(text.length / BLOCK);
  const counts = new Int32Array(blocks + 1);
  const first = new Int32Array(blocks + 1);
  const next = new Int32Array(blocks + 1);
  for (let block = 1; block <= blocks; block++) {
    const bucket = bucketAt(text, (block - 1) * BLOCK, counts.length);
    counts[bucket] = (counts[bucket] ?? 0) + 1;
    next[block] = first[bucket] ?? 0;
    first[bucket] = block;
  }
  return { counts, first, next };
}

/**
 * For each way that the quote can lie across the text's blocks, the places of the rarest block that it would cover.
 * Gives nothing for a quote that may cover none, or that has over `most` such places.
 */
function candidatesFor(quote: string, { counts, first, next }: Index, most: number): number[] | undefined {
  const last = Math.min(quote.length - BLOCK, MOST_BLOCKS_WEIGHED * BLOCK);
  const candidates: number[] = [];
  for (let shift = 0; shift < BLOCK; shift++) {
    let rarest = { count: Infinity, bucket: 0, offset: 0 };
    for (let offset = shift; offset <= last; offset += BLOCK) {
      const bucket = bucketAt(quote, offset, counts.length);
      const count = counts[bucket] ?? 0;
      if (count < rarest.count) rarest = { count, bucket, offset };
    }
    if (candidates.length + rarest.count > most) return undefined;
    for (let block = first[rarest.bucket]; block; block = next[block])
      candidates.push((block - 1) * BLOCK - rarest.offset);
  }
  return candidates;
}
