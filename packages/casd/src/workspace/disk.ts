import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CasError, checkSize, decodeText } from '@cas/protocol';
import type { Caller } from '../caller.ts';
import { pathFor } from '../caller.ts';
import { LONG, take } from '../postponing.ts';

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** Where a new file goes when `target` may name it or its folder. The folder is made. */
export function fileAt(caller: Caller, target: string, nameInFolder: string): string {
  const place = pathFor(caller, target);
  const file = target.endsWith('/') || isFolder(place) ? join(place, nameInFolder) : place;
  mkdirSync(dirname(file), { recursive: true });
  return file;
}

/** Gives nothing when there is no such file. */
export function readTextFile(path: string): string | undefined {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat) return undefined;
  if (!stat.isFile()) throw new CasError('refused', `${path} is not a regular file.`);
  checkSize(stat.size, path);
  const { ino, size, mtimeMs, ctimeMs } = stat;
  const now = (): string => decodeText(readFileSync(path), path);
  return size > LONG ? take({ key: ['read', path, ino, size, mtimeMs, ctimeMs], now }) : now();
}
