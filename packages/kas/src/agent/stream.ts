/**
 * Turns a job that reports through a callback into a generator. Each report resolves once its event has been handled,
 * and leaving the generator early aborts the job and waits for it.
 */
export async function* streamJob<Event, Result>(
  job: (report: (event: Event) => Promise<void>, signal: AbortSignal) => Promise<Result>,
): AsyncGenerator<Event, Result> {
  const left = new AbortController();
  const waiting: { event: Event; handled: () => void }[] = [];
  // Shifting a long array costs by its length, so it is emptied only once all of it is handled.
  let position = 0;
  let wake = (): void => {};
  let running = true;

  const report = (event: Event): Promise<void> =>
    new Promise((handled) => {
      if (left.signal.aborted) return handled();
      waiting.push({ event, handled });
      wake();
    });
  const result = job(report, left.signal);
  const settled = Promise.allSettled([result]).then(() => {
    running = false;
    wake();
  });

  try {
    while (running || waiting.length > 0) {
      const next = waiting[position];
      if (next) {
        yield next.event;
        if (++position === waiting.length) position = waiting.length = 0;
        next.handled();
      } else {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    }
    return await result;
  } finally {
    left.abort();
    for (const { handled } of waiting) handled();
    await settled;
  }
}
