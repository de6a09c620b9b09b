import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';

type Chunk = (
  module: { exports: unknown },
  exports: unknown,
  load: (id: string) => unknown,
  filename: string,
  folder: string,
) => void;

/**
 * Runs a program that the build has split into chunks, each with V8's bytecode beside it. Not having to
 * compile roughly halves the start-up. Built-in modules that match `deferred` load when they are first used.
 */
export function runBundle(entry: string, deferred?: RegExp): void {
  const folder = import.meta.dirname;
  const loaded = new Map<string, { exports: unknown }>();
  const isRehearsal = 'RECORD_CAS_BYTECODE' in process.env;

  function load(id: string): unknown {
    if (deferred?.test(id)) return new Proxy({}, { get: (_, name) => require(id)[name] });
    return id.startsWith('./') ? (loaded.get(id) ?? run(id)).exports : require(id);
  }

  function run(id: string): { exports: unknown } {
    const filename = `${folder}/${id.slice(2)}`;
    const cache = `${filename}.cache`;
    // V8 ignores bytecode from another version of itself.
    const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
    const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
    if (isRehearsal) process.on('exit', () => writeFileSync(cache, script.createCachedData()));
    const module = { exports: {} };
    loaded.set(id, module);
    (script.runInThisContext() as Chunk)(module, module.exports, load, filename, folder);
    return module;
  }

  load(entry);
}
