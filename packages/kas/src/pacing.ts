const SLICE_MS = 10;

let sliceEnd = 0;

/** Lets the host's other work run, unless that has happened in the last few milliseconds. */
export async function breathe(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  // Browsers have no `setImmediate`, and slow down the timers of a hidden tab.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  sliceEnd = performance.now() + SLICE_MS;
}
