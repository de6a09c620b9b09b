import { inBatches } from './batches.ts';
import { fingerprint, readState } from './content.ts';
import { foldersAbove } from './paths.ts';
import type { FileChange, FileState, FileSystem } from './types.ts';

export class StaleFileError extends Error {
  constructor(readonly path: string) {
    super(`${path} changed since it was read, so nothing was written. Read it again with opfs_read_file.`);
  }
}

/** Two agents in one folder must not come between each other's check and write. */
let queue: Promise<unknown> = Promise.resolve();

/**
 * Makes all the changes or none. Each file must still be as `before` has it.
 * `record` runs last, and if it fails the changes are taken back.
 */
export function applyChanges(
  fs: FileSystem,
  changes: readonly FileChange[],
  record?: () => void | Promise<void>,
): Promise<void> {
  const applied = queue.then(async () => {
    await inBatches(changes, (change) => checkUnchanged(fs, change));
    const newFolders = await foldersMadeBy(fs, changes);
    const made: FileChange[] = [];
    const make = async (change: FileChange): Promise<void> => {
      await put(fs, change.path, change.after);
      made.push(change);
    };
    const [writes, deletions] = [changes.filter(({ after }) => after), changes.filter(({ after }) => !after)];
    try {
      // Deletions go last, so a crash in the middle of a move leaves a copy and not a hole.
      await inBatches(writes, make);
      await inBatches(deletions, make);
      await record?.();
    } catch (error) {
      for (const { path, before } of made.reverse()) await put(fs, path, before);
      await removeEmptyFolders(fs, newFolders);
      throw error;
    }
  });
  queue = applied.catch(() => undefined);
  return applied;
}

/** The folders that the changes need, and that are not there yet. */
export async function foldersMadeBy(fs: FileSystem, changes: readonly FileChange[]): Promise<string[]> {
  const needed = new Set(changes.flatMap(({ path, before }) => (before ? [] : foldersAbove(path))));
  const missing: string[] = [];
  for (const folder of needed) if (folder && !(await fs.stat(folder))) missing.push(folder);
  return missing;
}

export async function removeEmptyFolders(fs: FileSystem, folders: readonly string[]): Promise<void> {
  for (const folder of folders.toSorted((a, b) => b.length - a.length)) {
    // One that holds anything, or has become a link, stays.
    await fs
      .realPath(folder)
      .then((real) => (real === folder ? fs.removeFolder(folder) : undefined))
      .catch(() => undefined);
  }
}

async function checkUnchanged(fs: FileSystem, { path, before }: FileChange): Promise<void> {
  if ((await fs.realPath(path)) !== path) throw new StaleFileError(path);
  const now = await readState(fs, path);
  const same = now && before ? (await fingerprint(now.bytes)) === (await fingerprint(before.bytes)) : now === before;
  if (!same) throw new StaleFileError(path);
}

function put(fs: FileSystem, path: string, state: FileState | null): Promise<void> {
  return state ? fs.write(path, state) : fs.remove(path);
}
