import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { asScript, buildProgram, bytecodeOf } from './programs.ts';
import { rehearse } from './rehearsal.ts';
import { freshnessTest, hashOfSources } from './sources.ts';

const DIST = 'dist';
const DAY_MS = 24 * 60 * 60 * 1000;

/** Each `import()` in a program becomes a chunk, which loads on demand from cached bytecode. */
const PROGRAMS: Record<string, BuildOptions> = {
  cli: { entryPoints: { cli: 'packages/cas-cli/src/main.ts' }, minifyIdentifiers: true },
  tui: {
    entryPoints: { tui: 'packages/tui/src/index.ts', print: 'packages/tui/src/print.ts' },
    minifyIdentifiers: true,
    // CodeMirror makes one as it loads, for commands that are not used, and that takes a tenth of the start-up.
    define: { 'Intl.Segmenter': 'undefined' },
  },
  daemon: { entryPoints: { daemon: 'packages/casd/src/main.ts' } },
};

/** What `node` is given to start each program. */
const BOOT_SCRIPTS: Record<string, string> = {
  cas: 'packages/cas-cli/src/boot.ts',
  casd: 'packages/casd/src/boot.ts',
};

/** The daemon's workers and child processes, as plain ES modules. */
const DAEMON_ENTRIES: Record<string, string> = {
  'local-engine': 'packages/casd/src/providers/local/engine/main.ts',
  'web-loader': 'packages/casd/src/web/main.ts',
  'job-worker': 'packages/casd/src/apart/worker.ts',
  'plugin-worker': 'packages/casd/src/plugins/worker.ts',
  'shell-worker': 'packages/kas/src/shell-worker/index.ts',
};

/** These are bundled. The root package depends on them because the client's declarations refer to theirs. */
const FOR_TYPES_ONLY = ['vscode-jsonrpc', 'zod'];

const startedAt = new Date();

const shared = {
  bundle: true,
  write: false,
  platform: 'node',
  target: 'node26',
  outdir: DIST,
  logLevel: 'warning',
  minifyWhitespace: true,
  minifySyntax: true,
  // What cannot be bundled, native code and WebAssembly, is a dependency of the root package.
  external: Object.keys(manifest.dependencies).filter((name) => !FOR_TYPES_ONLY.includes(name)),
  define: { CAS_BUILD: JSON.stringify({ version: manifest.version, id: hashOfSources() }) },
} satisfies BuildOptions;

const moduleOptions = {
  ...shared,
  format: 'esm',
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url), __filename = import.meta.filename;",
  },
} satisfies BuildOptions;

/** A command that starts meanwhile sees the old file or the new, never half of one. */
function replaceFile(path: string, data: Uint8Array | string): void {
  writeFileSync(`${path}.new`, data);
  renameSync(`${path}.new`, path);
}

const [programs, ...others] = await Promise.all([
  Promise.all(
    Object.entries(PROGRAMS).map(([name, program]) =>
      buildProgram(name, { ...shared, ...program, define: { ...shared.define, ...program.define } }),
    ),
  ),
  build({ ...shared, ...asScript, entryPoints: BOOT_SCRIPTS, outExtension: { '.js': '.cjs' } }),
  build({ ...moduleOptions, entryPoints: DAEMON_ENTRIES, splitting: true }),
  build({ ...moduleOptions, entryPoints: { client: 'packages/protocol/src/index.ts' } }),
]);
const chunks = programs.flat();
const plainFiles = others.flatMap(({ outputFiles }) => outputFiles);

mkdirSync(DIST, { recursive: true });
// A daemon of the last build may still be running, and still load its own chunks.
for (const name of readdirSync(DIST)) {
  if (statSync(join(DIST, name)).mtimeMs < Date.now() - DAY_MS) rmSync(join(DIST, name), { recursive: true });
}
for (const { path, contents } of plainFiles) replaceFile(path, contents);
// The entries come first in the list, and must come last to the disk.
for (const { path, code } of chunks.toReversed()) {
  rmSync(`${path}.cache`, { force: true });
  replaceFile(path, code);
}
const isRehearsed = await rehearse(resolve(DIST));
for (const chunk of chunks) {
  const cache = `${chunk.path}.cache`;
  if (!isRehearsed || !existsSync(cache)) replaceFile(cache, bytecodeOf(chunk));
}

// A package takes none of the last build's chunks.
const current = [...plainFiles, ...chunks].map(({ path }) => `!/${basename(path)}*`);
writeFileSync(join(DIST, '.npmignore'), ['/*', '!/types', ...current].join('\n'));
replaceFile(join(DIST, '.fresh'), freshnessTest());
utimesSync(join(DIST, '.fresh'), startedAt, startedAt);
