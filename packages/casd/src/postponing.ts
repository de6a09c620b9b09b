import { breathe } from './pacing.ts';

/** In characters or bytes. Up to here, a text takes a few milliseconds to compare, read or store. */
export const LONG = 256 * 1024;
/** Work that others keep overtaking is finished in one go after this many tries. */
const MOST_TRIES = 48;

/** A part of some synchronous work, which may take long. */
export interface Step<T> {
  /** Steps with equal keys have equal results. */
  key: readonly unknown[];
  now(): T;
  /** Gives the same result without holding the daemon up. With none, `now` gets a round of the event loop to itself. */
  later?(): Promise<T>;
  /** False when `now` is quick enough this time. */
  isLong?(): boolean;
  /** Called when the work is over. */
  release?(): void;
}

interface Done {
  step: Step<unknown>;
  result: unknown;
}

class Postponement {
  constructor(readonly step: Step<unknown>) {}
}

/** What the work that is being tried has had done so far. */
let doneSoFar: Done[] | undefined;

/** Under `withPostponements` a long step throws, so nothing between the two may catch, or act outside the database. */
export function take<T>(step: Step<T>): T {
  const { key } = step;
  const known = doneSoFar?.find((done) => key.every((part, index) => part === done.step.key[index]));
  if (known) return known.result as T;
  if (doneSoFar && step.isLong?.() !== false) throw new Postponement(step);
  const result = step.now();
  doneSoFar?.push({ step, result });
  return result;
}

/**
 * Tries `work` until it gets through. A try that meets a long step is given up, and `around` takes back its effects.
 * The step is done while others are served, and the next try finds its result ready. So the work stays one atomic
 * piece, and sees whatever has changed meanwhile.
 */
export async function withPostponements<T>(work: () => T, around: (attempt: () => T) => T): Promise<T> {
  const done: Done[] = [];
  try {
    for (let tries = 1; tries < MOST_TRIES; tries++) {
      try {
        return around(() => knowing(done, work));
      } catch (thrown) {
        if (!(thrown instanceof Postponement)) throw thrown;
        const { step } = thrown;
        const entry: Done = { step, result: undefined };
        done.push(entry);
        await breathe();
        entry.result = await (step.later ?? step.now)();
        await breathe();
      }
    }
    return around(work);
  } finally {
    for (const { step } of done) step.release?.();
  }
}

function knowing<T>(done: Done[], work: () => T): T {
  doneSoFar = done;
  try {
    return work();
  } finally {
    doneSoFar = undefined;
  }
}
