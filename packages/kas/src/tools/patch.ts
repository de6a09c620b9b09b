import { bytesOf, MAX_TEXT_BYTES, readState, requireText } from '../files/content.ts';
import { isSecret } from '../files/sensitive.ts';
import type { FileChange, FileState } from '../files/types.ts';
import type { Action, AgentTool } from '../loop/types.ts';
import { breathe } from '../pacing.ts';
import { applyHunks, type FilePatch, type Hunk, parsePatch } from '../text/index.ts';
import { define, objectOf, STRING } from './schema.ts';
import type { Workspace } from './workspace.ts';

export function patchTool(workspace: Workspace): AgentTool<{ diff: string }> {
  return {
    definition: define(
      'patch',
      'Apply a unified diff (--- a/path, +++ b/path, @@) to one or more files: all of it or none. ' +
        'Quote context exactly; line numbers may be off. /dev/null adds or deletes a file.',
      objectOf({ diff: STRING }),
    ),
    async prepare({ diff }): Promise<Action> {
      const patches = parsePatch(diff);
      const changes = await workOut(workspace, patches);
      const named = patches.flatMap((patch) => [patch.path, ...(destinationOf(patch) ? [destinationOf(patch)] : [])]);
      const summary = changes.map(({ path, before, after }) => {
        return `${after ? (before ? 'Patched' : 'Created') : 'Deleted'} ${path}.`;
      });
      return workspace.propose(changes, named, summary.join('\n'));
    },
  };
}

/** Applies the patches in memory, so that a file may be named twice and a miss costs nothing. */
async function workOut(workspace: Workspace, patches: FilePatch[]): Promise<FileChange[]> {
  const changes = new Map<string, FileChange>();
  let hasSecrets = false;

  async function changeAt(path: string): Promise<FileChange> {
    const known = changes.get(path);
    if (known) return known;
    const before = await readState(workspace.fs, path, MAX_TEXT_BYTES);
    hasSecrets ||= before !== null && isSecret(path, before.bytes);
    const change = { path, before, after: before };
    changes.set(path, change);
    return change;
  }

  async function create(name: string, state: FileState): Promise<void> {
    const change = await changeAt(await workspace.resolve(name));
    if (change.after) throw new Error(`${name} already exists, so no file was changed.`);
    change.after = { ...state, mode: state.mode ?? change.before?.mode };
  }

  for (const patch of patches) {
    if (patch.kind === 'add') {
      await create(patch.path, { bytes: bytesOf(patch.content) });
      continue;
    }
    const moveTo = destinationOf(patch);
    const goes = patch.kind === 'delete' || moveTo !== '';
    const change = await changeAt(
      await (goes ? workspace.resolveForRemoval(patch.path) : workspace.resolve(patch.path)),
    );
    if (!change.after) throw new Error(`${patch.path} does not exist, so no file was changed.`);
    const patched =
      patch.kind === 'update' ? await withHunks(workspace, change.path, change.after, patch.hunks, hasSecrets) : null;
    change.after = goes ? null : patched;
    if (patched && moveTo) await create(moveTo, patched);
  }
  return [...changes.values()].filter(({ before, after }) => before || after);
}

function destinationOf(patch: FilePatch): string {
  return (patch.kind === 'update' && patch.moveTo) || '';
}

/** A miss quotes the nearest lines, and it comes before the gate, so with secrets about it must say less. */
async function withHunks(
  { options }: Workspace,
  path: string,
  state: FileState,
  hunks: Hunk[],
  hasSecrets: boolean,
): Promise<FileState> {
  const text = await requireText(path, state.bytes);
  try {
    const patched = await (options.applyHunks ?? applyHunks)(text, hunks);
    await breathe();
    return { ...state, bytes: bytesOf(patched) };
  } catch (error) {
    const cause = hasSecrets ? 'Read the file first.' : (error as Error).message;
    throw new Error(`The patch does not fit ${path}, so no file was changed. ${cause}`);
  }
}
