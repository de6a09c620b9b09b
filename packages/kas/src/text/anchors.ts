export type Anchor = [inA: number, inB: number];

const REPEATED = -1;

/** The longest chain of places, ascending on both sides, where a run of `width` tokens is unique on each side. */
export function findAnchors(a: number[], b: number[], width: number): Anchor[] {
  const inB = uniqueRuns(b, width);
  const pairs: Anchor[] = [];
  for (const [run, atA] of uniqueRuns(a, width)) {
    const atB = inB.get(run) ?? REPEATED;
    if (atA !== REPEATED && atB !== REPEATED && a[atA] === b[atB]) pairs.push([atA, atB]);
  }
  return longestAscending(pairs);
}

function uniqueRuns(tokens: number[], width: number): Map<number, number> {
  const places = new Map<number, number>();
  for (let at = 0; at + width <= tokens.length; at++) {
    let hash = 0;
    for (let next = at; next < at + width; next++) hash = Math.imul(hash, 0x9e3779b1) + (tokens[next] ?? 0);
    // Thirty bits stay a small integer, which a Map handles fastest.
    hash &= 0x3fffffff;
    places.set(hash, places.has(hash) ? REPEATED : at);
  }
  return places;
}

interface Link {
  anchor: Anchor;
  previous: Link | undefined;
}

/** Patience sorting: the pairs already ascend in A. */
function longestAscending(pairs: Anchor[]): Anchor[] {
  const piles: Link[] = [];
  for (const anchor of pairs) {
    let low = 0;
    for (let high = piles.length; low < high;) {
      const middle = (low + high) >> 1;
      if ((piles[middle]?.anchor[1] ?? 0) < anchor[1]) low = middle + 1;
      else high = middle;
    }
    piles[low] = { anchor, previous: low ? piles[low - 1] : undefined };
  }
  const chain: Anchor[] = [];
  for (let link = piles.at(-1); link; link = link.previous) chain.push(link.anchor);
  return chain.reverse();
}
