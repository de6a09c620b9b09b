/** Enough to keep a disk busy, and few enough to leave it to others too. */
const FILES_AT_ONCE = 16;

/** Works on several files at once. After a failure it starts no more, and throws once those under way have ended. */
export async function inBatches<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
  for (let start = 0; start < items.length; start += FILES_AT_ONCE) {
    const outcomes = await Promise.allSettled(items.slice(start, start + FILES_AT_ONCE).map(work));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }
}
