import { setImmediate as nextRound } from 'node:timers/promises';

/** To commit what a slice has written can take several times as long. */
const SLICE_MS = 5;

let line: Promise<void> = Promise.resolve();

/** Serves those who are waiting. A request is read in one round of the event loop, and handled in the next. */
export async function breathe(): Promise<void> {
  await nextRound();
  await nextRound();
}

/** Lets one caller through in each round of the event loop, in order, so that a burst holds up no one else. */
export function singleFile(): Promise<void> {
  const mine = line;
  line = mine.then(() => nextRound());
  return mine;
}

/** Runs work that yields between its steps, and serves others every few milliseconds. `around` wraps each slice. */
export async function inSlices<T>(
  steps: Generator<void, T>,
  around = (slice: () => IteratorResult<void, T>): IteratorResult<void, T> => slice(),
): Promise<T> {
  for (; ; await breathe()) {
    const deadline = performance.now() + SLICE_MS;
    const last = around(() => {
      let step = steps.next();
      while (!step.done && performance.now() < deadline) step = steps.next();
      return step;
    });
    if (last.done) return last.value;
  }
}

export function inOneGo<T>(steps: Generator<void, T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
