import { type FileChange, readState } from '@cas/kas/tools';
import { CasError, plural, type Result } from '@cas/protocol';
import { apart } from '../../apart/index.ts';
import type { Batch, Cause, StoredChange } from '../../store/project-changes.ts';
import { newId } from '../../store/values.ts';
import type { History, Range, Revisited } from '../history.ts';
import type { Workspaces } from '../workspaces.ts';
import type { Held, Projects } from './projects.ts';
import { coalesce, isSame, rewind, sizeOf } from './rewind.ts';
import { stacksOf, versionBefore } from './steps.ts';

const FORGOTTEN = 'it is a likely secret, and CAS keeps a copy of one only until the daemon stops';

/** The history of a project is that of its files: of what CAS wrote to them, and of nothing that others did. */
export class ProjectHistory implements History {
  constructor(
    private readonly projects: Projects,
    private readonly workspaces: Workspaces,
  ) {}

  diff(id: string, range: Range): Promise<Result<'workspace/diff'>> {
    return this.projects.hold(id, async ({ batches, load }) => {
      const { version: to } = this.workspaces.get(id, range.to);
      if (range.from) this.workspaces.get(id, range.from);
      const earlier = between(batches, 0, to);
      const first = earlier.find(({ step }) => step === earlier.at(-1)?.step);
      const from = range.from ?? (first ? versionBefore([first]) : to);
      const parts: string[] = [];
      for (const [path, stored] of byPath(between(batches, Math.min(from, to), Math.max(from, to)))) {
        const changes = await load(stored);
        const isSecret = stored.some(({ secret }) => secret);
        parts.push(
          changes ? await describe(changes, from > to, isSecret) : `${path} changed, and is not shown: ${FORGOTTEN}.\n`,
        );
      }
      return { from, to, diff: parts.join('') };
    });
  }

  undo(id: string): Promise<Revisited> {
    return this.#step(id, 'undo');
  }

  redo(id: string): Promise<Revisited> {
    return this.#step(id, 'redo');
  }

  restore(id: string, version: number): Promise<Revisited> {
    return this.projects.hold(id, (project) => {
      const { title } = this.workspaces.get(id, version);
      const later = between(project.batches, version, Infinity);
      if (later.length === 0)
        throw new CasError('failed', `CAS has changed no file of "${title}" since version ${version}.`);
      return this.#takeBack(project, later, { kind: 'do', note: `restore version ${version}` });
    });
  }

  put(id: string): never {
    const { title, source } = this.workspaces.info(id);
    throw new CasError(
      'refused',
      `"${title}" is a folder, and has no text to replace. Open one of its files: cas open ${source}/FILE`,
    );
  }

  #step(id: string, kind: 'undo' | 'redo'): Promise<Revisited> {
    return this.projects.hold(id, (project) => {
      const step = stacksOf(project.batches)[kind === 'undo' ? 'done' : 'undone'].at(-1);
      if (!step) throw new CasError('failed', `"${project.workspace.title}" has nothing to ${kind}.`);
      return this.#takeBack(project, step, { kind, note: step[0].note });
    });
  }

  async #takeBack(project: Held, batches: Batch[], cause: Pick<Cause, 'kind' | 'note'>): Promise<Revisited> {
    const { workspace } = project;
    this.projects.requireFolder(workspace);
    const plans: Plan[] = [];
    for (const [path, stored] of byPath(batches)) plans.push(await plan(project, path, stored));
    const changes = plans.flatMap(({ change }) => change ?? []);
    const spared = plans.flatMap(({ spared }) => spared ?? []);
    if (changes.length === 0 && spared.length > 0) {
      const advice = 'No file was changed. `cas log` and `cas restore VERSION` reach further back.';
      throw new CasError('conflict', [...spared, advice].join('\n'));
    }
    await project.write(
      changes,
      { ...cause, step: newId(), author: 'user' },
      batches.flatMap(({ folders }) => folders),
    );
    return { ...this.workspaces.info(workspace.id), spared };
  }
}

/** The diff of the changes to one file. */
function describe(changes: FileChange[], isBackwards: boolean, isSecret: boolean): Promise<string> {
  const joined = coalesce(changes, isSame);
  const shown = isBackwards ? joined.reverse().map(reversed) : joined;
  return apart('describeChanges', sizeOf(shown), shown, isSecret ? shown : []);
}

interface Plan {
  change?: FileChange;
  /** What stays as it is, and why. */
  spared?: string;
}

async function plan({ fs, load }: Held, path: string, stored: StoredChange[]): Promise<Plan> {
  const left = (reason: string): Plan => ({ spared: `Left ${path} as it is: ${reason}.` });
  const changes = await load(stored);
  if (!changes) return left(FORGOTTEN);
  const current = await fs
    .realPath(path)
    .then((real) => (real === path ? readState(fs, path) : undefined))
    .catch(() => undefined);
  if (current === undefined) return left('it is no longer a plain file that CAS can read');
  const rewound = await rewind(changes, current);
  if (!rewound) return left(`it has been ${current ? 'changed' : 'deleted'} since`);
  const { state, conflicts } = rewound;
  return {
    ...(!isSame(state, current) && { change: { path, before: current, after: state } }),
    ...(conflicts > 0 && { spared: `Left ${plural(conflicts, 'place')} in ${path} that had been changed since.` }),
  };
}

/** Those that came after version `from`, up to and with version `to`. */
function between(batches: Batch[], from: number, to: number): Batch[] {
  return batches.filter(({ version }) => version !== null && version > from && version <= to);
}

function byPath(batches: Batch[]): Map<string, StoredChange[]> {
  const changes = batches.flatMap((batch) => batch.changes);
  return Map.groupBy(changes, ({ path }) => path);
}

function reversed({ path, before, after }: FileChange): FileChange {
  return { path, before: after, after: before };
}
