import { basename } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { type BuildOptions, build, type Plugin, transform } from 'esbuild';

export interface Chunk {
  path: string;
  code: string;
}

/** CommonJS starts sooner than ES modules, and V8 can cache its bytecode. */
export const asScript = {
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.dirname': '__dirname', BUILT_FOR_ABI: `"${process.versions.modules}"` },
} as const;

/** What `runBundle` expects of a chunk. */
const WRAPPING = {
  banner: '(function (module, exports, require, __filename, __dirname) {"use strict";',
  footer: '})',
};

/** One file of blessed asks for the whole library, for a feature that is not used, and the whole does not bundle. */
const trimBlessed: Plugin = {
  name: 'trim-blessed',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\/$/ }, ({ importer }) =>
      importer.endsWith('blessed/lib/unicode.js') ? { path: 'blessed', external: true } : undefined,
    );
  },
};

/** If they shared chunks, every command would have to load four files where one does. */
const terminalApart: Plugin = {
  name: 'terminal-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^@cas\/tui/ }, ({ path }) => ({ path: `./${basename(path)}.cjs`, external: true }));
  },
};

/** esbuild leaves other characters in patterns, and one of them would double the memory that a chunk's source takes. */
function inAscii(code: string): string {
  return code.replace(/[^\0-\x7f]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** esbuild would copy each property of the module, which also loads one that `runBundle` has put off. */
function requiringBuiltIns(code: string): string {
  return code.replace(/\bimport ([\w$]+) from("node:\w+");/g, 'const $1=require($2);');
}

/** esbuild splits only ES modules, so the chunks are converted afterwards. */
export async function buildProgram(name: string, options: BuildOptions): Promise<Chunk[]> {
  const { outputFiles } = await build({
    ...options,
    write: false,
    format: 'esm',
    splitting: true,
    plugins: [trimBlessed, terminalApart],
    chunkNames: `${name}-[name]-[hash]`,
    outExtension: { '.js': '.cjs' },
  });
  return Promise.all(
    outputFiles.map(async ({ path, text }) => {
      const { code, warnings } = await transform(requiringBuiltIns(text), {
        ...asScript,
        ...WRAPPING,
        minifyWhitespace: true,
      });
      if (warnings.some(({ id }) => id === 'empty-import-meta'))
        throw new Error(`${path} can use only import.meta.dirname.`);
      return { path, code: inAscii(code) };
    }),
  );
}

/** Compiles every function now, so that none has to be compiled when the chunk runs. */
export function bytecodeOf({ path, code }: Chunk): Buffer {
  setFlagsFromString('--no-lazy');
  const script = new Script(code, { filename: basename(path) });
  setFlagsFromString('--lazy');
  return script.createCachedData();
}
