import type { IFileSystem } from 'just-bash/browser';
import { binaryOf, bytesOf, bytesOfBinary, fingerprint, MAX_TEXT_BYTES, requireState } from '../files/content.ts';
import { createLister, type ListedEntry } from '../files/listing.ts';
import { absolutePath, joinPath, pathWithin, relativePath, splitPath } from '../files/paths.ts';
import { isGuarded } from '../files/sensitive.ts';
import type { FileInfo, FileSystem, ShellOptions } from '../files/types.ts';

type Stat = Awaited<ReturnType<IFileSystem['stat']>>;
type ByteString = Awaited<ReturnType<Required<IFileSystem>['readFileBytes']>>;

export const OUTPUT_DEVICE = '/dev/output';
/** The shell's own plumbing, such as `<(…)`, writes to these. They live in memory. */
const DEVICE = /^\/dev\/(null|output|fd\/\d+)$/;
/** The shell looks for commands and ignore files of its own accord, and being refused those is no news. */
const OWN_LOOKUP = /^(\/usr)?\/bin(\/|$)|^\/dev\/|\/\.(git|rg)?ignore$|\/\.git(\/info\/exclude)?$/;

interface MountOptions extends Pick<ShellOptions, 'onOutput' | 'onRead'> {
  /** Commands report any failure as a missing file, so the true cause is told apart. */
  onRefusal(cause: string): void;
}

/** The real path behind a path of the shell's. Throws for one that the shell may not use. */
export async function reach(fs: FileSystem, absolute: string): Promise<string> {
  const path = relativePath(fs.root, absolute);
  const real = await fs.realPath(path);
  if (isGuarded(path) || isGuarded(real)) throw guarded(path);
  return real;
}

/** Shows the shell a read-only world that holds the folder, at its own path, and nothing else. */
export function mount(fs: FileSystem, { onOutput, onRead, onRefusal }: MountOptions): IFileSystem {
  const list = createLister(fs);
  const devices = new Map<string, Uint8Array>([['/dev/null', new Uint8Array()]]);
  const decoder = new TextDecoder();
  const isAbove = (path: string): boolean => Boolean(pathWithin(path, fs.root));

  function refuse(error: Error): never {
    onRefusal(error.message);
    throw error;
  }

  function refuseAt(path: string): (error: Error) => Promise<never> {
    return async (error) => (OWN_LOOKUP.test(path) ? Promise.reject(error) : refuse(error));
  }

  async function readOnly(): Promise<never> {
    return refuse(new Error('The shell is read-only. Change files with opfs_patch or opfs_write_file.'));
  }

  async function describe(path: string, followLink: boolean): Promise<Stat> {
    const device = devices.get(path);
    if (device) return asStat({ kind: 'file', size: device.length, modified: new Date() });
    if (isAbove(path)) return asStat({ kind: 'directory', size: 0, modified: new Date(0) });
    const { folder, name } = splitPath(path);
    const real =
      followLink || path === fs.root ? await reach(fs, path) : joinPath(await reach(fs, folder || '/'), name);
    const info = await fs.stat(real);
    if (!info) throw new Error(`ENOENT: no such file or directory, ${path}`);
    return asStat(info);
  }

  function stat(path: string): Promise<Stat> {
    return describe(path, true).catch((error: Error) =>
      error.message.startsWith('ENOENT') ? Promise.reject(error) : refuseAt(path)(error),
    );
  }

  async function read(path: string): Promise<Uint8Array> {
    const real = await reach(fs, path).catch(refuseAt(path));
    if (!(await fs.stat(real))) throw new Error(`ENOENT: no such file or directory, ${path}`);
    const { bytes } = await requireState(fs, real, MAX_TEXT_BYTES).catch(refuse);
    if (isGuarded(real, bytes)) refuse(guarded(real));
    onRead(real, await fingerprint(bytes));
    return bytes;
  }

  const readFileBuffer = async (path: string): Promise<Uint8Array> => devices.get(path) ?? read(path);

  async function entriesOf(path: string): Promise<ListedEntry[]> {
    const entries = await list(await reach(fs, path).catch(refuse));
    return entries.filter((entry) => !entry.ignored && !isGuarded(entry.path));
  }

  const writeFile: IFileSystem['writeFile'] = async (path, content, options) => {
    if (!DEVICE.test(path)) return readOnly();
    const encoding = typeof options === 'string' ? options : options?.encoding;
    const bytes = typeof content === 'string' ? encode(content, encoding) : content;
    if (path === OUTPUT_DEVICE) onOutput(decoder.decode(bytes, { stream: true }));
    else if (path !== '/dev/null') devices.set(path, bytes);
  };

  return {
    stat,
    lstat: (path) => describe(path, false),
    exists: (path) => stat(path).then(Boolean, () => false),
    resolvePath: absolutePath,
    realpath: async (path) => (isAbove(path) ? path : absolutePath(fs.root, await reach(fs, path))),
    readlink: async (path) => absolutePath(fs.root, await reach(fs, path)),
    readFileBuffer,
    // Without this the shell builds the string itself, a character at a time.
    readFileBytes: async (path) => binaryOf(await readFileBuffer(path)) as unknown as ByteString,
    async readFile(path, options): Promise<string> {
      const encoding = typeof options === 'string' ? options : options?.encoding;
      return decode(await readFileBuffer(path), encoding);
    },
    readdir: async (path) => (await entriesOf(path)).map(({ name }) => name),
    readdirWithFileTypes: async (path) => (await entriesOf(path)).map((entry) => ({ ...entry, ...flagsOf(entry) })),
    getAllPaths: () => [],
    writeFile,
    appendFile: writeFile,
    rm: async (path) => (DEVICE.test(path) ? undefined : readOnly()),
    mkdir: readOnly,
    cp: readOnly,
    mv: readOnly,
    chmod: readOnly,
    symlink: readOnly,
    link: readOnly,
    utimes: readOnly,
  };
}

function guarded(path: string): Error {
  return new Error(`The shell leaves out ${path}, as it does .git and likely secrets. Use opfs_read_file.`);
}

function flagsOf({ kind }: Pick<FileInfo, 'kind'>): Pick<Stat, 'isFile' | 'isDirectory' | 'isSymbolicLink'> {
  return { isFile: kind === 'file', isDirectory: kind === 'directory', isSymbolicLink: kind === 'link' };
}

function asStat(info: FileInfo): Stat {
  const mode = info.mode ?? (info.kind === 'directory' ? 0o755 : 0o644);
  return { ...flagsOf(info), mode, size: info.size, mtime: info.modified };
}

/** The shell carries raw bytes as strings with one character for each. */
function encode(text: string, encoding?: string): Uint8Array {
  return encoding === 'binary' ? bytesOfBinary(text) : bytesOf(text);
}

function decode(bytes: Uint8Array, encoding?: string | null): string {
  return encoding === 'binary' ? binaryOf(bytes) : new TextDecoder().decode(bytes);
}
