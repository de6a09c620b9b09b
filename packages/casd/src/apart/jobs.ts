import { applyHunks, countChanges, diffText, merge, replaySplices, type Splice, unifiedDiff } from '@cas/kas/text';
import type { Workspace } from '@cas/protocol';
import { describeChanges, diffFiles, mergeFiles, replayFile } from '../workspace/project/file-jobs.ts';

/** Work that cannot be done in slices, and whose time grows with its input. */
export const JOBS = {
  applyHunks,
  countChanges,
  diffText,
  merge,
  unifiedDiff,
  describeChanges,
  diffFiles,
  mergeFiles,
  replayFile,
  /** The difference as JSON, if that is shorter than `room`. */
  deltaOf(before: string, after: string, room: number): string | undefined {
    const delta = JSON.stringify(diffText(before, after));
    return delta.length < room ? delta : undefined;
  },
  replay: (text: string, deltas: string): string => replaySplices(text, JSON.parse(deltas) as Splice[][]),
  backUpFile: async (database: string, path: string): Promise<string> =>
    (await import('../store/backup.ts')).backUpFile(database, path),
  htmlPage: async (workspace: Workspace): Promise<string> =>
    (await import('../workspace/html-page.ts')).toHtmlPage(workspace),
};

export type JobName = keyof typeof JOBS;
export type ArgumentsOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>;
export type ResultOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

/** A job's thread is sent the arguments one at a time, and then the name. */
export type Order = { argument: unknown } | { name: JobName };

export function perform<Name extends JobName>(name: Name, args: unknown[]): ResultOf<Name> {
  return (JOBS[name] as (...args: unknown[]) => ResultOf<Name>)(...args);
}
