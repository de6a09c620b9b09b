import ignore, { type Ignore } from 'ignore';
import { breathe } from '../pacing.ts';
import { MAX_TEXT_BYTES } from './content.ts';
import { joinPath, splitPath } from './paths.ts';
import type { Entry, FileSystem } from './types.ts';

export interface ListedEntry extends Entry {
  path: string;
  ignored: boolean;
}

/** Lists a folder, given its real path, in order of name. */
export type Lister = (folder: string) => Promise<ListedEntry[]>;

interface Rules {
  folder: string;
  patterns: Ignore;
}

/**
 * Marks what `.gitignore` files name. It reads each of them once, so make one for each command.
 * It gives at most `limit` entries of a folder.
 */
export function createLister(fs: FileSystem, limit?: number): Lister {
  const known = new Map<string, Promise<Rules[]>>();

  /** The rules in force inside a folder, nearest first. Whoever asks for an ignored folder wants what is in it. */
  async function readRules(folder: string): Promise<Rules[]> {
    const outer = folder ? await rulesIn(splitPath(folder).folder) : [];
    const inherited = isIgnored(outer, `${folder}/`) ? [] : outer;
    const file = joinPath(folder, '.gitignore');
    const info = await fs.stat(file);
    if (info?.kind !== 'file' || info.size > MAX_TEXT_BYTES) return inherited;
    const patterns = ignore({ ignorecase: false, allowRelativePaths: true });
    return [{ folder, patterns: patterns.add(new TextDecoder().decode(await fs.read(file))) }, ...inherited];
  }

  function rulesIn(folder: string): Promise<Rules[]> {
    const rules = known.get(folder) ?? readRules(folder);
    known.set(folder, rules);
    return rules;
  }

  return async (folder) => {
    const [rules, entries] = await Promise.all([rulesIn(folder), fs.list(folder, limit)]);
    const listed: ListedEntry[] = [];
    for (const { name, kind } of entries) {
      await breathe();
      const path = joinPath(folder, name);
      listed.push({ name, kind, path, ignored: isIgnored(rules, kind === 'directory' ? `${path}/` : path) });
    }
    return listed.sort((a, b) => (a.name < b.name ? -1 : 1));
  };
}

function isIgnored(rules: Rules[], path: string): boolean {
  for (const { folder, patterns } of rules) {
    const { ignored, unignored } = patterns.test(folder ? path.slice(folder.length + 1) : path);
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** Matches paths against globs in the style of `.gitignore`, with `{a,b}` as well. */
export function globMatcher(globs: string | string[]): (path: string) => boolean {
  const patterns = ignore({ allowRelativePaths: true }).add([globs].flat().flatMap(expandBraces));
  return (path) => patterns.ignores(path);
}

function expandBraces(glob: string): string[] {
  const [, head, choices, tail] = /^(.*?)\{([^{}]*)\}(.*)$/.exec(glob) ?? [];
  return choices?.split(',').flatMap((choice) => expandBraces(`${head}${choice}${tail}`)) ?? [glob];
}
