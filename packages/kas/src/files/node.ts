import { once } from 'node:events';
import type { Dirent, Stats } from 'node:fs';
import fs from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { OutsideError, pathWithin } from './paths.ts';
import type { CommandResult, Entry, EntryKind, FileInfo, FileSystem, FolderOptions } from './types.ts';

const MAX_LINKS = 40;
const MAX_SEARCH_CHARS = 4_000_000;
const SEARCH_TIMEOUT_MS = 25_000;

export function openFolder(folder: string, { shellWorker }: FolderOptions = {}): FileSystem {
  const root = resolve(folder);
  const at = (path: string): string => join(root, path);
  return {
    root,

    async realPath(path): Promise<string> {
      const inside = pathWithin(await followLinks(root), await followLinks(at(path)));
      if (inside === undefined) throw new OutsideError(path);
      return inside;
    },

    async stat(path): Promise<FileInfo | undefined> {
      // The folder itself may be reached through a link.
      const stats = await (path ? fs.lstat(at(path)) : fs.stat(root)).catch(unlessMissing);
      return stats && { kind: kindOf(stats), size: stats.size, modified: stats.mtime, mode: stats.mode & 0o7777 };
    },

    async list(path, limit = Infinity): Promise<Entry[]> {
      const entries: Entry[] = [];
      for await (const entry of await fs.opendir(at(path), { bufferSize: 256 })) {
        if (entries.push({ name: entry.name, kind: kindOf(entry) }) >= limit) break;
      }
      return entries;
    },

    read: (path) => fs.readFile(at(path)),

    async write(path, { bytes, mode }): Promise<void> {
      const draft = join(dirname(at(path)), `.kas-${crypto.randomUUID()}`);
      await fs.mkdir(dirname(draft), { recursive: true });
      try {
        await fs.writeFile(draft, bytes, { flag: 'wx', mode, flush: true });
        // The umask may have taken bits away.
        if (mode !== undefined) await fs.chmod(draft, mode);
        await fs.rename(draft, at(path));
      } catch (error) {
        await fs.rm(draft, { force: true });
        throw error;
      }
    },

    remove: (path) => fs.unlink(at(path)),

    removeFolder: (path) => fs.rmdir(at(path)),

    ripgrep: (args, cwd, signal) => runRipgrep(args, at(cwd), signal),

    runShell:
      shellWorker &&
      (async (script, options) => {
        const { runInThread } = await import('../shell/thread.ts');
        return runInThread(shellWorker, { root, script, cwd: options.cwd }, options);
      }),
  };
}

/** Like `realpath`, but also for a path that does not exist yet, or a link to one. */
async function followLinks(path: string, followed = 0): Promise<string> {
  if (followed > MAX_LINKS) throw new Error(`${basename(path)} is a loop of links.`);
  const real = await fs.realpath(path).catch(unlessMissing);
  if (real) return real;
  const parent = await followLinks(dirname(path), followed);
  const own = join(parent, basename(path));
  const target = await fs.readlink(own).catch(() => undefined);
  return target ? followLinks(resolve(parent, target), followed + 1) : own;
}

async function runRipgrep(args: string[], cwd: string, signal: AbortSignal): Promise<CommandResult> {
  const [{ rgPath }, { spawn }] = await Promise.all([import('@vscode/ripgrep'), import('node:child_process')]);
  // Given a pipe, even an empty one, ripgrep would search that and not the folder.
  const child = spawn(rgPath, args, { cwd, signal, timeout: SEARCH_TIMEOUT_MS, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      output[name] += text;
      if (output[name].length > MAX_SEARCH_CHARS) child.kill();
    });
  }
  const [exitCode] = await once(child, 'close');
  if (exitCode !== null) return { ...output, exitCode };
  const stderr = 'The search was stopped before its end. Narrow it.\n';
  return { stdout: `${output.stdout}\n`, stderr, exitCode: 2, stopped: true };
}

function kindOf(entry: Dirent | Stats): EntryKind {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'directory';
  return entry.isSymbolicLink() ? 'link' : 'other';
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
}
