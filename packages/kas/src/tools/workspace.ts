import { applyChanges, StaleFileError } from '../files/changes.ts';
import { fingerprint } from '../files/content.ts';
import { joinPath, relativePath, splitPath } from '../files/paths.ts';
import { isInGit, isSecret } from '../files/sensitive.ts';
import type { FileChange, FileState, FileSystem } from '../files/types.ts';
import type { Action } from '../loop/types.ts';
import type { Hunk } from '../text/index.ts';
import { describeInSlices } from './preview.ts';

export interface FileToolOptions {
  /** Told of each call's changes once they are made. If it fails, they are taken back. */
  onChange?: (changes: readonly FileChange[]) => void | Promise<void>;
  /** Makes each call's changes in place of `applyChanges` and `onChange`, so that a host can record them first. */
  apply?: (changes: readonly FileChange[]) => Promise<void>;
  /** In place of `describeChanges` and `applyHunks`, for a host that runs them on a thread when a file is large. */
  describeChanges?: (changes: readonly FileChange[]) => Promise<string>;
  applyHunks?: (text: string, hunks: Hunk[]) => Promise<string>;
  onShellChunk?: (chunk: string) => void;
  /** Fingerprints of files as the agent last saw them, by path. Pass the same map to carry them between tool sets. */
  seen?: Map<string, string>;
}

/** What the tools share: the folder, and what the agent has seen of it. */
export class Workspace {
  readonly #seen: Map<string, string>;

  constructor(
    readonly fs: FileSystem,
    readonly options: FileToolOptions,
  ) {
    this.#seen = options.seen ?? new Map();
  }

  /** The real path behind a path from the model. */
  resolve(path: string): Promise<string> {
    return this.fs.realPath(relativePath(this.fs.root, path));
  }

  /** As `resolve`, for a path that is about to go away. Through a link, that would take the target. */
  async resolveForRemoval(path: string): Promise<string> {
    const { folder, name } = splitPath(relativePath(this.fs.root, path));
    const own = await this.fs.stat(joinPath(await this.fs.realPath(folder), name));
    if (own?.kind === 'link') throw new Error(`${path} is a link. Only the user can move or delete a link.`);
    return this.resolve(path);
  }

  /** A search reads files that the agent never sees, so the shell must not make an old view count as fresh. */
  glimpse(path: string, print: string): void {
    if (!this.#seen.has(path)) this.#seen.set(path, print);
  }

  async see(path: string, state: FileState | null): Promise<void> {
    if (state) this.#seen.set(path, await fingerprint(state.bytes));
    else this.#seen.delete(path);
  }

  /** Every tool that changes files ends here. `named` are the paths as the model gave them, before links. */
  async propose(changes: FileChange[], named: string[], summary: string, preview?: string): Promise<Action> {
    for (const { path, before } of changes) {
      if (before && this.#seen.has(path) && this.#seen.get(path) !== (await fingerprint(before.bytes))) {
        throw new StaleFileError(path);
      }
    }
    const paths = [...changes.map(({ path }) => path), ...named.map((path) => relativePath(this.fs.root, path))];
    const inGit = paths.find(isInGit);
    const secret = changes.find(({ path, before }) => before && isSecret(path, before.bytes));
    return {
      preview: preview ?? (await (this.options.describeChanges ?? describeInSlices)(changes)),
      mustAsk: inGit ? `${inGit} is part of the git repository's own data.` : secret && secretWarning(secret.path),
      isSecret: secret !== undefined,
      run: async () => {
        const { apply, onChange } = this.options;
        await (apply ? apply(changes) : applyChanges(this.fs, changes, () => onChange?.(changes)));
        for (const { path, after } of changes) await this.see(path, after);
        return summary;
      },
    };
  }
}

export function secretWarning(path: string): string {
  return `${path} probably holds a secret.`;
}
