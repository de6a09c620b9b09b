import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { CasError, type Failure } from '@cas/protocol';
import { breathe } from '../pacing.ts';
import { LONG } from '../postponing.ts';
import { type ArgumentsOf, type JobName, type Order, perform, type ResultOf } from './jobs.ts';

/** One job often follows another. After this long the thread ends, and takes its memory along. */
const KEEP_MS = 1000;

const spare = new Map<Worker, NodeJS.Timeout>();

/** Does a job on `size` characters or bytes. A small one is over before a thread would have started. */
export async function apart<Name extends JobName>(
  name: Name,
  size: number,
  ...args: ArgumentsOf<Name>
): Promise<ResultOf<Name>> {
  return size <= LONG ? perform(name, args) : onThread(name, args);
}

export async function onThread<Name extends JobName>(name: Name, args: unknown[]): Promise<ResultOf<Name>> {
  const [worker = new Worker(join(import.meta.dirname, 'job-worker.js'), { env: {} })] = spare.keys();
  clearTimeout(spare.get(worker));
  spare.delete(worker);
  const [[outcome]] = await Promise.all([once(worker, 'message'), send(worker, name, args)]);
  spare.set(
    worker,
    setTimeout(() => spare.delete(worker) && worker.terminate(), KEEP_MS),
  );
  const { result, failure } = outcome as { result: ResultOf<Name>; failure?: Failure };
  if (failure) throw new CasError(failure.kind, failure.message);
  return result;
}

/** Copying a long text to a thread takes a while too. */
async function send(worker: Worker, name: JobName, args: unknown[]): Promise<void> {
  for (const argument of args) {
    worker.postMessage({ argument } satisfies Order);
    await breathe();
  }
  worker.postMessage({ name } satisfies Order);
}
