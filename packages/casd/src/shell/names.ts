import { CasError, type Turn, type WorkspaceInfo } from '@cas/protocol';
import type { Store } from '../store/store.ts';
import { excerptOf, searchKey } from '../text.ts';
import type { Workspaces } from '../workspace/workspaces.ts';

interface Named {
  id: string;
  title?: string;
}

/** Shorter id prefixes are also words, such as "a" and "add", so there a title has the first claim. */
const SURE_ID_LENGTH = 4;

/** The candidates that fit the name best: by id, else by whole title, else by a part of the title. */
function bestMatches<T extends Named>(name: string, candidates: readonly T[]): T[] {
  const key = searchKey(name);
  const tests: ((candidate: T) => boolean)[] = [
    ({ id }) => key.length >= SURE_ID_LENGTH && id.startsWith(key),
    ({ title = '' }) => searchKey(title) === key,
    ({ title = '' }) => searchKey(title).includes(key),
    ({ id }) => id.startsWith(key),
  ];
  for (const test of tests) {
    const matches = candidates.filter(test);
    if (matches.length > 0) return matches;
  }
  return [];
}

/** The one candidate that the name means. `listing` is the command that shows them all. */
export function theOne<T extends Named>(noun: string, name: string, candidates: readonly T[], listing: string): T {
  const matches = bestMatches(name, candidates);
  const [first] = matches;
  const quoted = `"${excerptOf(name)}"`;
  if (!first) throw new CasError('not-found', `No ${noun} matches ${quoted}. See \`${listing}\`.`);
  if (matches.length === 1) return first;
  const choices = matches.slice(0, 8).map(({ id, title = '' }) => `\n  ${id}  ${title}`);
  throw new CasError('conflict', `More than one ${noun} matches ${quoted}. Use an id:${choices.join('')}`);
}

/** Turns what a user typed, or left out, into the session, workspace or turn that they mean. */
export class Names {
  constructor(
    private readonly store: Store,
    private readonly workspaces: Workspaces,
  ) {}

  session(name: string | undefined, cwd: string): string {
    const { sessions } = this.store;
    if (name !== undefined)
      return sessions.has(name) ? name : theOne('session', name, sessions.names(), 'cas sessions').id;
    const latest = sessions.latest(cwd);
    if (!latest)
      throw new CasError('not-found', 'There is no session yet. Start one: cas run "write a project proposal"');
    return latest;
  }

  /** An open workspace comes before a closed one, unless `closed` is asked for; the latest session before the rest. */
  workspace(name: string | undefined, cwd: string, { closed = false, session = '' } = {}): WorkspaceInfo {
    const { workspaces, sessions } = this.store;
    if (name === undefined) {
      const latest = this.session(undefined, cwd);
      const last = closed ? workspaces.lastClosedIn(latest) : workspaces.lastIn(latest);
      if (last) return this.workspaces.describe(last);
      const state = closed ? 'closed' : 'open';
      throw new CasError('not-found', `The latest session has no ${state} workspace. Name one from \`cas ls --all\`.`);
    }
    const exact = workspaces.get(name);
    const all = (exact ? [exact] : workspaces.named(name)).filter((row) => !session || row.session_id === session);
    const byId = all.filter(({ id }) => name.length >= SURE_ID_LENGTH && id.startsWith(name.toLowerCase()));
    const inState = all.filter(({ closed_at }) => (closed_at !== null) === closed);
    const candidates = [byId, inState].find((rows) => rows.length > 0) ?? all;
    const latest = session || sessions.latest(cwd);
    const near = bestMatches(name, candidates).find((row) => row.session_id === latest && byId.length === 0);
    return this.workspaces.describe(near ?? theOne('workspace', name, candidates, 'cas ls'));
  }

  /** A session's name stands for its last turn. */
  turn(name: string | undefined, cwd: string): Turn {
    const exact = name && this.store.turns.get(name);
    if (exact) return exact.turn;
    const byId = name === undefined ? [] : this.store.turns.withIdPrefix(name);
    if (name !== undefined && byId.length > 0) return theOne('turn', name, byId, 'cas sessions');
    const last = this.store.turns.last(this.session(name, cwd));
    if (!last) throw new CasError('not-found', 'That session has had no turn. Start one with `cas run -c MESSAGE`.');
    return last;
  }
}
