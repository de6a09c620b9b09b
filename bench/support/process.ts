import { readFileSync } from 'node:fs';

/** The CPU time of a process's main thread, which a busy machine does not inflate. */
export function cpuMs(pid: number): number {
  return Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
}

/** A process's own memory leaves out the pages of Node's program, which all that run it share. */
const FIELDS = { now: /VmRSS:\s*(\d+)/, peak: /VmHWM:\s*(\d+)/, own: /RssAnon:\s*(\d+)/ };

export function megabytes(pid: number, which: keyof typeof FIELDS): number {
  return Number(FIELDS[which].exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}
