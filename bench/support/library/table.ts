import { setTimeout as sleep } from 'node:timers/promises';
import { printTable } from '../measure.ts';
import { cpuMs } from '../process.ts';

/** Each is done once, in order, and may build on those before it. It says whether it did its job. */
export type Calls = Record<string, () => boolean | Promise<boolean>>;

const wall = (): number => performance.now();
const processCpu = (): number => Object.values(process.cpuUsage()).reduce((sum, part) => sum + part) / 1000;
/** With BENCH_CPU=1 a call counts in the CPU time of all threads and a stall in this one's, for a busy machine. */
const [callClock, stallClock] = process.env.BENCH_CPU ? [processCpu, () => cpuMs(process.pid)] : [wall, wall];

async function time(name: string, call: Calls[string]): Promise<string> {
  await sleep(1);
  const start = callClock();
  let [last, stall] = [stallClock(), 0];
  const tick = (): void => {
    const now = stallClock();
    [last, stall] = [now, Math.max(stall, now - last)];
  };
  const ticking = setInterval(tick, 1).unref();
  if (!(await call())) throw new Error(`${name} did not do its job.`);
  tick();
  clearInterval(ticking);
  return `${(callClock() - start).toFixed(0)} (${stall.toFixed(0)})`;
}

/** One column for each input. The first runs twice, so that no column pays for loading code. */
export async function tabulate<Input>(
  title: string,
  inputs: Record<string, Input>,
  callsOn: (input: Input) => Calls | Promise<Calls>,
): Promise<void> {
  const rows = new Map<string, string[]>();
  const columns = Object.values(inputs);
  for (const [index, input] of [...columns.slice(0, 1), ...columns].entries()) {
    for (const [name, call] of Object.entries(await callsOn(input))) {
      const cell = await time(name, call);
      if (index > 0) rows.set(name, [...(rows.get(name) ?? [name]), cell]);
    }
  }
  printTable(`${title}, in ms (and the longest stall)`, ['', ...Object.keys(inputs)], [...rows.values()]);
}
