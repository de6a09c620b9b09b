import { MB } from '@cas/protocol';

const LULL_MS = 1500;
const WORTH_BYTES = 3 * MB;

/**
 * V8 keeps the memory of a busy spell until it next needs to collect, which in an idle daemon is never.
 * So after a lull, a daemon that has grown collects once, thoroughly. Returns what to call after any activity.
 */
export function slimWhenIdle(isIdle: () => boolean, dropCaches: () => void): () => void {
  // Smaller blocks come from the C heap, which cannot give them back while anything above them lives.
  Buffer.poolSize = 64 * 1024;
  let slimSize = process.memoryUsage.rss();
  const timer = setTimeout(() => {
    if (!isIdle() || process.memoryUsage.rss() < slimSize + WORTH_BYTES) return;
    dropCaches();
    // The inspector's collection is the only one on offer that also gives memory back. It opens no port.
    const session = new (process.getBuiltinModule('node:inspector').Session)();
    session.connect();
    session.post('HeapProfiler.collectGarbage', () =>
      setImmediate(() => {
        session.disconnect();
        slimSize = process.memoryUsage.rss();
      }),
    );
  }, LULL_MS).unref();
  return () => timer.refresh();
}
