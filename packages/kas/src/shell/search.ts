import type { Command } from 'just-bash/browser';

import { inBatches } from '../files/batches.ts';
import { absolutePath, foldersAbove, joinPath, relativePath } from '../files/paths.ts';
import { isSecret, MAX_KEY_BYTES, SECRET_NAMES } from '../files/sensitive.ts';
import type { CommandResult, FileSystem } from '../files/types.ts';
import { reach } from './mount.ts';
import { readGrepArgs, readRgArgs, type Search } from './search-args.ts';

/** These come after the caller's globs, because the last match wins. */
const EXCLUSIONS = ['.git', ...SECRET_NAMES].map((name) => `--iglob=!${name}`);
const FIXED_FLAGS = ['--no-config', '--no-ignore-global', '--engine=auto', '--crlf'];
const SMALL_FILE_BYTES = 32 * 1024;
/** With these, a line of a key need not look like one. */
const RESHAPING_FLAG = /^(-o|--only-matching|-r|--replace|--color)$/;
/** A key's frame, one of its full lines of base64, or its shorter last line. */
const KEY_LINE = /PRIVATE KEY|[A-Za-z0-9+/]{64}|(?:^|[:\0-])(?:[A-Za-z0-9+/][A-Za-z0-9+/][A-Za-z0-9+/=]{2}){1,19}\r?$/m;

/**
 * `rg` and `grep -r` on the real ripgrep where there is one, since it is far faster and runs in a process of its own.
 * Anything that it cannot safely take goes to the shell's own command, which sees only the mounted folder.
 */
export function searchCommands(fs: FileSystem, signal: AbortSignal): Command[] {
  return Object.entries({ rg: readRgArgs, grep: readGrepArgs }).map(([name, readArgs]) => ({
    name,
    async execute(args, { cwd, stdin, origCommand }): Promise<CommandResult> {
      const search = fs.ripgrep && String(stdin) === '' ? readArgs(args) : undefined;
      const result = search && (await searchFolder(fs, search, cwd, signal));
      // Ripgrep refuses some patterns that grep takes, such as a lone brace.
      if (result && !(name === 'grep' && result.exitCode === 2 && !result.stdout)) {
        // With --crlf, which lets $ match in any file, it also ends its own lines that way.
        return { ...result, stdout: result.stdout.replaceAll('\r\n', '\n') };
      }
      if (!origCommand) throw new Error(`${name} is not available.`);
      // Unlike the real one, the shell's own rg ignores case unless it is told otherwise.
      return origCommand(name === 'rg' ? ['--case-sensitive', ...args] : args);
    },
  }));
}

async function searchFolder(
  fs: FileSystem,
  { flags, paths }: Search,
  cwd: string,
  signal: AbortSignal,
): Promise<CommandResult | undefined> {
  // The system resolves `link/..` by the link's target, and the checks here resolve it by its text.
  if (
    paths.some((path) =>
      path
        .replace(/^(\.\.?(\/|$))+/, '')
        .split('/')
        .includes('..'),
    )
  )
    return undefined;
  const wanted = [cwd, ...(paths.length > 0 ? paths : ['.']).map((path) => absolutePath(cwd, path))];
  const [folder, ...targets] = await Promise.all(wanted.map((path) => reach(fs, path))).catch(() => []);
  if (folder === undefined || folder !== relativePath(fs.root, cwd)) return undefined;

  const found = await Promise.all(targets.map((path) => fs.stat(path)));
  if (!found.every((info) => info?.kind === 'directory' || info?.kind === 'file')) return undefined;
  // Read by the shell, a file counts as seen, so a later change to it is noticed.
  if (found.length === 1 && found[0]?.kind === 'file' && found[0].size < SMALL_FILE_BYTES) return undefined;

  const ignoring = await ignoreFlags(fs, folder, targets);
  if (!ignoring) return undefined;
  const run = async (...more: string[]): Promise<CommandResult | undefined> =>
    fs.ripgrep?.([...FIXED_FLAGS, ...ignoring, ...flags, ...more, ...EXCLUSIONS, '--', ...paths], folder, signal);
  const result = await run();
  if (!result || !mayShowKey(flags, result.stdout)) return result;
  const matched = await run('--files-with-matches', '--null', '--color=never');
  if (!matched || matched.stopped) return undefined;
  const files = matched.stdout.split('\0').slice(0, -1);
  return (await holdsKey(
    fs,
    files.map((path) => absolutePath(cwd, path)),
  ))
    ? undefined
    : result;
}

/** Ripgrep leaves secrets out by name. A key under another name has to be looked for, and that is worth avoiding. */
function mayShowKey(flags: string[], output: string): boolean {
  return output !== '' && (flags.some((flag) => RESHAPING_FLAG.test(flag)) || KEY_LINE.test(output));
}

async function holdsKey(fs: FileSystem, files: string[]): Promise<boolean> {
  let found = false;
  await inBatches(files, async (file) => {
    const path = relativePath(fs.root, file);
    if (found || ((await fs.stat(path))?.size ?? 0) > MAX_KEY_BYTES) return;
    if (isSecret(path, await fs.read(path))) found = true;
  });
  return found;
}

/**
 * Ripgrep stops looking for ignore files at a repository's top. With no repository it would look above the folder.
 * Gives nothing when ripgrep cannot be made to obey the right files and no others.
 */
async function ignoreFlags(fs: FileSystem, cwd: string, targets: string[]): Promise<string[] | undefined> {
  if (await fs.stat('.git')) return [];
  const flags = ['--no-require-git', '--no-ignore-parent'];
  for (const folder of new Set(targets.flatMap(foldersAbove))) {
    if ((await fs.stat(joinPath(folder, '.gitignore')))?.kind !== 'file') continue;
    // The rules in a file that is named outright count from the working directory.
    if (folder !== cwd) return undefined;
    flags.push('--ignore-file=.gitignore');
  }
  return flags;
}
