// Files for the coding agent to work on.
import { chinese, fill, KB, MB, prose } from './text.ts';

export const FEE = 'The fee is 40 dollars.';
export const NEW_FEE = 'The fee is 55 dollars.';

export const TEXTS: Record<string, () => string> = {
  '70 KB': () => prose(67 * KB),
  '700 KB': () => prose(670 * KB),
  '7 MB': () => prose(6.7 * MB),
  '7 MB on one line': () => prose(6.7 * MB, ' '),
  '7 MB of Chinese': () => chinese(7 * MB),
  '7 MB of short lines': () => fill(7 * MB, (n) => `${n % 1000}.${n % 7}\n`),
};

/** The fee is last, and has its lines to itself, so that a patch need not quote the body. */
export function withFee(body: string): string {
  return `${body}\n\n## Costs\n\n${FEE}\n`;
}

export function everyLineChanged(text: string): string {
  return text.replaceAll('.', '!').replaceAll('。', '！');
}

export type Shape = [files: number, perFolder: number];

export const PROJECTS: Record<string, Shape> = {
  '50 files': [50, 25],
  '500 files': [500, 25],
  '4,500 files': [4500, 25],
  '4,500 in one folder': [4500, 4500],
};

export function sourceFiles([count, perFolder]: Shape): Record<string, string> {
  const entryOf = (_: unknown, n: number): string[] => [
    `src/part${Math.floor(n / perFolder)}/file${n}.ts`,
    `${FEE}\n${fill(2 * KB, (line) => `export const value_${n}_${line} = ${line};\n`)}`,
  ];
  return Object.fromEntries(Array.from({ length: count }, entryOf));
}

export function feePatch(paths: string[], from = FEE, to = NEW_FEE): { diff: string } {
  return { diff: paths.map((path) => `--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n-${from}\n+${to}\n`).join('') };
}
