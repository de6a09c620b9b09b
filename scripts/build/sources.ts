import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function codeIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && !name.endsWith('.test.ts'))
    .map((name) => join(folder, name));
}

/** All that a build is made from. A new file counts only once one of these imports it. */
const SOURCES = [
  'package.json',
  'pnpm-lock.yaml',
  ...codeIn('scripts/build'),
  ...readdirSync('packages').flatMap((name) => codeIn(join('packages', name, 'src'))),
].sort();

export function hashOfSources(): string {
  const hash = createHash('sha256');
  for (const path of SOURCES) hash.update(path).update(readFileSync(path));
  return hash.digest('hex').slice(0, 16);
}

/** A shell test that holds while no source is newer than `$stamp`. It takes half the time of starting `find`. */
export function freshnessTest(): string {
  const isNewer = (path: string): string => `"$root/"'${path.replaceAll("'", `'\\''`)}' -nt "$stamp"`;
  return `! [ ${SOURCES.map(isNewer).join(' -o ')} ]\n`;
}
