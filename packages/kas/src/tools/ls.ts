import { createLister, globMatcher, type ListedEntry } from '../files/listing.ts';
import { isInGit } from '../files/sensitive.ts';
import type { AgentTool } from '../loop/types.ts';
import { breathe } from '../pacing.ts';
import { define, objectOf, STRING } from './schema.ts';
import type { Workspace } from './workspace.ts';

interface Input {
  path?: string;
  maxDepth?: number;
  include?: string[];
  exclude?: string[];
  showHidden?: boolean;
  stat?: boolean;
}

const GLOBS = { type: 'array', items: STRING };
const MARKS = { directory: '/', link: '@', file: '', other: '' };
/** Of one folder. Sorting and matching more would hold up the host. */
const MAX_ENTRIES = 5000;
const MORE = '[There is more. Narrow the listing with path, maxDepth or include.]';

export function lsTool(workspace: Workspace): AgentTool<Input> {
  return {
    definition: define(
      'ls',
      'List a folder. maxDepth defaults to 1. include and exclude are globs. stat adds sizes and times.',
      objectOf(
        {},
        {
          path: STRING,
          maxDepth: { type: 'integer', minimum: 1 },
          include: GLOBS,
          exclude: GLOBS,
          showHidden: { type: 'boolean' },
          stat: { type: 'boolean' },
        },
      ),
    ),
    prepare: (input, { signal, maxResultChars }) => ({
      async run(): Promise<string> {
        let listing = '';
        const crowded: string[] = [];
        for await (const entry of walk(workspace, input, signal, crowded)) {
          const info = input.stat && entry.kind === 'file' ? await workspace.fs.stat(entry.path) : undefined;
          const details = info ? `\t${info.size} bytes\t${info.modified.toISOString()}` : '';
          const line = `${entry.path}${MARKS[entry.kind]}${entry.ignored ? ' (ignored)' : ''}${details}\n`;
          if (listing.length + line.length + MORE.length > maxResultChars) return listing + MORE;
          listing += line;
        }
        if (crowded.length > 0) {
          listing += `[Only ${MAX_ENTRIES} entries of ${crowded.join(', ')} were looked at. Use rg --files -g GLOB.]`;
        }
        return listing || '(no entries)';
      },
    }),
  };
}

async function* walk(
  workspace: Workspace,
  input: Input,
  signal: AbortSignal,
  crowded: string[],
): AsyncGenerator<ListedEntry> {
  const { path = '', maxDepth = 1, include = [], exclude = [], showHidden } = input;
  const start = await workspace.resolve(path);
  const info = await workspace.fs.stat(start);
  if (info?.kind !== 'directory') throw new Error(`${path || '.'} ${info ? 'is not a folder' : 'does not exist'}.`);
  const list = createLister(workspace.fs, MAX_ENTRIES);
  const [isIncluded, isExcluded] = [globMatcher(include), globMatcher(exclude)];

  async function* visit(folder: string, depth: number): AsyncGenerator<ListedEntry> {
    signal.throwIfAborted();
    const entries = await list(folder);
    if (entries.length === MAX_ENTRIES) crowded.push(folder || '.');
    for (const entry of entries) {
      await breathe();
      const isFolder = entry.kind === 'directory';
      // A glob may count from the listed folder or from the workspace.
      const spellings = [entry.path, entry.path.slice(start ? start.length + 1 : 0)].map((p) =>
        isFolder ? `${p}/` : p,
      );
      if ((entry.name.startsWith('.') && !showHidden) || spellings.some(isExcluded)) continue;
      if (include.length === 0 || spellings.some(isIncluded)) yield entry;
      if (isFolder && depth < maxDepth && !entry.ignored && !isInGit(entry.name)) yield* visit(entry.path, depth + 1);
    }
  }
  yield* visit(start, 1);
}
