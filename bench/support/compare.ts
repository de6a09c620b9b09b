import type { Client } from '@cas/protocol';
import type { Sandbox } from '../../tests/support/cas.ts';
import { inSandbox, startBystander } from './daemon.ts';
import { elapsed, printTable } from './measure.ts';

/** Each is done once, in order, and may build on those before it. */
export type Steps = Record<string, () => Promise<unknown>>;
export type Scene = (cas: Sandbox, client: Client) => Promise<Steps>;

/** With BENCH_CPU=1 a wait is counted in the daemon's CPU time, which says more on a busy machine. */
const WAIT = process.env.BENCH_CPU ? 'cpuMs' : 'ms';

/** One column for each scene. The first runs twice, so that no column pays for loading code. */
export function compare(title: string, scenes: Record<string, Scene>): Promise<void> {
  return inSandbox(async (cas) => {
    const client = await cas.connect();
    const watch = await startBystander(cas);
    for (const step of Object.values((await Object.values(scenes)[0]?.(cas, client)) ?? {})) await step();
    const rows = new Map<string, string[]>();
    for (const scene of Object.values(scenes)) {
      for (const [name, step] of Object.entries(await scene(cas, client))) {
        let ms = 0;
        const waits = await watch(async () => {
          ms = await elapsed(step);
        });
        const longest = Math.max(...waits.map((wait) => wait[WAIT]));
        rows.set(name, [...(rows.get(name) ?? [name]), `${ms.toFixed(0)} (${longest.toFixed(0)})`]);
        cas.provider.requests.length = 0;
      }
    }
    printTable(
      `${title}, in ms (and a second client's longest wait)`,
      ['', ...Object.keys(scenes)],
      [...rows.values()],
    );
  });
}

export function commands(cas: Sandbox, ...lines: string[]): Steps {
  return Object.fromEntries(lines.map((line) => [`\`cas ${line}\``, () => cas.out(line.split(' '))]));
}
