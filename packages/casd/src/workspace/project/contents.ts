import { type FileChange, type FileState, fingerprint, secretChanges } from '@cas/kas/tools';
import { apart } from '../../apart/index.ts';
import { breathe } from '../../pacing.ts';
import type { Batch, Blob, StoredChange, StoredFile } from '../../store/project-changes.ts';
import type { Store } from '../../store/store.ts';
import { newId } from '../../store/values.ts';
import { coalesce, largestOf } from './rewind.ts';

/** Bounds the work of reading a content back. */
const MAX_DEPTH = 50;

/**
 * Keeps what changed files held. An edit of a text is stored as its difference. A likely secret is kept in memory
 * alone, and under a random key, since a hash would let it be guessed.
 */
export class Contents {
  readonly #secrets = new Map<string, Uint8Array>();

  constructor(private readonly store: Store) {}

  /** Stores the changes' contents. They reach the disk with the next synced transaction, which should name them. */
  async keep(workspace: string, changes: readonly FileChange[], earlier: readonly Batch[]): Promise<StoredChange[]> {
    const earlierSecrets = earlier.flatMap((batch) => batch.changes.filter(({ secret }) => secret));
    // A file that a secret was moved to stays one, whatever its name.
    const secretPaths = new Set([...earlierSecrets, ...secretChanges(changes)].map(({ path }) => path));
    const stored: StoredChange[] = [];
    const blobs = new Map<string, Blob>();
    for (const change of changes) {
      stored.push(secretPaths.has(change.path) ? this.#remember(change) : await this.#pack(workspace, change, blobs));
    }
    await this.store.db.inSlices(this.#add(workspace, blobs.values()));
    return stored;
  }

  /** The changes to one file, of which some may be joined. Gives nothing for a secret that an earlier daemon changed. */
  async load(workspace: string, stored: readonly StoredChange[]): Promise<FileChange[] | undefined> {
    // A key stands for its content, so what lies between two joined changes need not be read.
    const needed = stored.some(({ secret }) => secret) ? stored : coalesce(stored, (a, b) => a?.blob === b?.blob);
    const changes: FileChange[] = [];
    for (const { path, before, after, secret } of needed) {
      const stateOf = async (file: StoredFile | null): Promise<FileState | null | undefined> => {
        const bytes = file && (secret ? this.#secrets.get(file.blob) : await this.#read(workspace, file.blob));
        return file && bytes && { bytes, mode: file.mode };
      };
      const [from, to] = [await stateOf(before), await stateOf(after)];
      if (from === undefined || to === undefined) return undefined;
      changes.push({ path, before: from, after: to });
    }
    return changes;
  }

  #remember({ path, before, after }: FileChange): StoredChange {
    const hold = ({ bytes, mode }: FileState): StoredFile => {
      const blob = newId();
      this.#secrets.set(blob, bytes);
      return { blob, mode };
    };
    return { path, before: before && hold(before), after: after && hold(after), secret: true };
  }

  /** Adds to `blobs` the contents that are new. */
  async #pack(workspace: string, { path, before, after }: FileChange, blobs: Map<string, Blob>): Promise<StoredChange> {
    const blobOf = async (state: FileState, base?: { blob: Blob; state: FileState }): Promise<Blob> => {
      const key = await fingerprint(state.bytes);
      const known = blobs.get(key) ?? this.store.projectChanges.blob(workspace, key);
      if (known) return known;
      let blob: Blob = { key, base: null, depth: 0, data: state.bytes };
      if (base && base.blob.depth < MAX_DEPTH) {
        const diff = await apart('diffFiles', largestOf([base.state, state]), base.state, state);
        if (diff.length > 0 && diff.length < state.bytes.length) {
          blob = { key, base: base.blob.key, depth: base.blob.depth + 1, data: diff };
        }
      }
      blobs.set(key, blob);
      return blob;
    };
    const from = before && { blob: await blobOf(before), state: before };
    const to = after && (await blobOf(after, from ?? undefined));
    return {
      path,
      before: from && { blob: from.blob.key, mode: from.state.mode },
      after: to && { blob: to.key, mode: after?.mode },
    };
  }

  *#add(workspace: string, blobs: Iterable<Blob>): Generator<void, void> {
    for (const blob of blobs) yield this.store.projectChanges.addBlob(workspace, blob);
  }

  async #read(workspace: string, key: string): Promise<Uint8Array | undefined> {
    const { projectChanges } = this.store;
    const diffs: Uint8Array[] = [];
    await breathe();
    let blob = projectChanges.blob(workspace, key);
    for (; blob?.base; blob = projectChanges.blob(workspace, blob.base)) diffs.unshift(blob.data);
    if (!blob || diffs.length === 0) return blob?.data;
    const size = diffs.reduce((sum, { length }) => sum + length, blob.data.length);
    return apart('replayFile', size, blob.data, diffs);
  }
}
