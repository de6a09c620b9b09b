import { breathe } from '../pacing.ts';
import type { FileState, FileSystem } from './types.ts';

const MEGABYTE = 1024 * 1024;
export const MAX_TEXT_BYTES = 8 * MEGABYTE;
export const MAX_FILE_BYTES = 64 * MEGABYTE;
const ARGUMENTS_PER_CALL = 8192;

const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** The file at a real path, or `null` if nothing is there. */
export async function readState(fs: FileSystem, path: string, maxBytes = MAX_FILE_BYTES): Promise<FileState | null> {
  const info = await fs.stat(path);
  if (!info) return null;
  if (info.kind === 'directory') throw new Error(`${path || '.'} is a folder, not a file.`);
  if (info.kind !== 'file') throw new Error(`${path} is not a regular file.`);
  if (info.size > maxBytes) throw new Error(`${path} is over the limit of ${maxBytes / MEGABYTE} MB.`);
  return { bytes: await fs.read(path), mode: info.mode };
}

export async function requireState(fs: FileSystem, path: string, maxBytes?: number): Promise<FileState> {
  const state = await readState(fs, path, maxBytes);
  if (!state) throw new Error(`${path} does not exist.`);
  return state;
}

/** The text, with its byte order mark if it has one, or `undefined` for anything but UTF-8 text. */
export function textOf(bytes: Uint8Array): string | undefined {
  try {
    return bytes.includes(0) ? undefined : decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

/** As `textOf`, but a large file does not hold up the host. */
export async function textInSlices(bytes: Uint8Array): Promise<string | undefined> {
  const slices: string[] = [];
  for (let from = 0, to = 0; from < bytes.length; from = to) {
    to = from + MEGABYTE;
    // A character has at most three bytes after its first.
    for (let more = 0; more < 3 && ((bytes[to] ?? 0) & 0xc0) === 0x80; more++) to++;
    const slice = textOf(bytes.subarray(from, to));
    if (slice === undefined) return undefined;
    slices.push(slice);
    await breathe();
  }
  return slices.join('');
}

export async function requireText(path: string, bytes: Uint8Array): Promise<string> {
  const text = await textInSlices(bytes);
  if (text === undefined) throw new Error(`${path} is not UTF-8 text.`);
  return text;
}

export function bytesOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** The bytes of a string that has one character for each, as `atob` and the shell give them. */
export function bytesOfBinary(binary: string): Uint8Array {
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export function binaryOf(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += ARGUMENTS_PER_CALL) {
    // Spreading the bytes is several times slower.
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + ARGUMENTS_PER_CALL));
  }
  return binary;
}

export async function fingerprint(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>);
  return btoa(binaryOf(new Uint8Array(digest)));
}
