import { MB } from '@cas/protocol';

const LULL_MS = 1500;
const WORTH_BYTES = 3 * MB;

/**
 * V8 keeps the memory of a busy spell until it next needs to collect, which in an idle daemon is never.
 * So after a lull, a daemon that has grown collects once, thoroughly. Returns what to call after any activity.
 */
export function slimWhenIdle(isIdle: () => boolean, dropCaches: () => void): () => void {
  let slimSize = 0;
  const timer = setTimeout(() => {
    if (!isIdle() || process.memoryUsage.rss() < slimSize + WORTH_BYTES) return;
    dropCaches();
    // The inspector's collection is the only one on offer that also gives memory back. It opens no port.
    const session = new (process.getBuiltinModule('node:inspector').Session)();
    session.connect();
    session.post('HeapProfiler.collectGarbage', () =>
      setImmediate(() => {
        session.disconnect();
        trimCHeap();
        slimSize = process.memoryUsage.rss();
      }),
    );
  }, LULL_MS).unref();
  return () => timer.refresh();
}

/** glibc holds on to freed pages that lie between live ones, and V8's compilers leave 20 MB of those. */
function trimCHeap(): void {
  const { emitWarning } = process;
  // Node would tell the user that `node:ffi` is experimental, and nothing depends on it.
  process.emitWarning = () => {};
  try {
    const signature = { arguments: ['u64'], return: 'i32' } as const;
    using libc = process.getBuiltinModule('node:ffi').dlopen(null, { malloc_trim: signature });
    libc.functions.malloc_trim(0n);
  } catch {
    // Other C libraries have no such call.
  } finally {
    process.emitWarning = emitWarning;
  }
}
