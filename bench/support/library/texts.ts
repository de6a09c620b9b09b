import { clip } from '@cas/kas/loop';
import { estimateTokens } from '@cas/kas/model';
import * as kas from '@cas/kas/text';
import { bytesOf, describeChanges, fingerprint, textOf } from '@cas/kas/tools';
import { everyLineChanged, FEE, NEW_FEE, withFee } from '../samples.ts';
import type { Calls } from './table.ts';

const LABELS = { from: 'a/file', to: 'b/file' };

function patched(text: string, diff: string): string {
  const [patch] = kas.parsePatch(diff);
  return patch?.kind === 'update' ? kas.applyHunks(text, patch.hunks) : '';
}

function missOf(work: () => unknown): kas.PatchError | undefined {
  try {
    work();
  } catch (error) {
    if (error instanceof kas.PatchError) return error;
    throw error;
  }
}

export function textCalls(make: () => string): Calls {
  const text = withFee(make());
  const [raised, rewritten] = [text.replace(FEE, NEW_FEE), everyLineChanged(text)];
  const [bytes, newBytes] = [bytesOf(text), bytesOf(raised)];
  const small = kas.unifiedDiff(text, raised, LABELS);
  const whole = kas.unifiedDiff(text, rewritten, LABELS);
  const block = (search: string): kas.Block[] => [{ search, replace: NEW_FEE }];
  const change = { path: 'file', before: { bytes }, after: { bytes: newBytes } };
  return {
    '`diffText`, one change': () => kas.diffText(text, raised).length === 1,
    '`diffText` and `applySplices`, every line': () =>
      kas.applySplices(text, kas.diffText(text, rewritten)) === rewritten,
    '`countChanges`, one change': () => kas.countChanges(text, raised).added === 1,
    '`countChanges`, every line': () => kas.countChanges(text, rewritten).added > 0,
    '`unifiedDiff`, one change': () => kas.unifiedDiff(text, raised, LABELS).includes(`+${NEW_FEE}`),
    '`unifiedDiff`, every line': () => kas.unifiedDiff(text, rewritten, LABELS).length > text.length,
    '`merge`, one change each': () => kas.merge(text, `First.\n${text}`, raised).text === `First.\n${raised}`,
    '`merge`, one against every line': () => kas.merge(text, raised, rewritten).text.includes('55 '),
    '`parsePatch` and `applyHunks`, one change': () => patched(text, small) === raised,
    '`parsePatch` and `applyHunks`, every line': () => patched(text, whole) === rewritten,
    '`parseBlocks`, all of it': () => kas.parseBlocks(`<<<<<<< SEARCH\n${text}=======\n>>>>>>> REPLACE`).length === 1,
    '`applyBlocks`, exact': () => kas.applyBlocks(text, block(FEE)) === raised,
    '`applyBlocks`, loose': () => kas.applyBlocks(text, block(FEE.replace(' ', '  '))) === raised,
    '`applyBlocks`, absent': () => missOf(() => kas.applyBlocks(text, block(NEW_FEE)))?.nearest.includes(FEE) === true,
    '`matchLineEndings`': () => kas.matchLineEndings(text, '\r\n').endsWith('\r\n'),
    '`describeChanges`': () => describeChanges([change]).includes(`+${NEW_FEE}`),
    '`bytesOf` and `textOf`': () => textOf(bytesOf(text)) === text,
    '`fingerprint`, twice': async () => (await fingerprint(bytes)) !== (await fingerprint(newBytes)),
    '`estimateTokens` and `clip`': () => estimateTokens(text) > estimateTokens(clip(text, 1000)),
  };
}

/** A file of 20 lines for each edit. */
export function editCalls(edits: number): Calls {
  const line = (n: number): string => `export const value${n} = compute(${n});`;
  const text = Array.from({ length: edits * 20 }, (_, n) => `${line(n)}\n`).join('');
  const edited = text.replace(/\(((?:\d*[02468])?0)\)/g, '($1, true)');
  const diff = kas.unifiedDiff(text, edited, LABELS);
  const blocks = Array.from({ length: edits }, (_, n) => line(n * 20)).map(
    (search) => `<<<<<<< SEARCH\n${search}\n=======\n${search.replace(')', ', true)')}\n>>>>>>> REPLACE\n`,
  );
  const [same = '', sameDiff = '', sameEdited] = [text, diff, edited].map((lines) =>
    lines.replace(/(value|\()\d+/g, '$1'),
  );
  const history = blocks.map((_, n) => [{ from: n * 100, to: n * 100, insert: '!' }]);
  return {
    '`applyHunks`': () => patched(text, diff) === edited,
    '`applyHunks`, with wrong line numbers': () => patched(text, diff.replaceAll('@@ -', '@@ -1')) === edited,
    '`applyHunks`, among equal lines': () => patched(same, sameDiff) === sameEdited,
    '`applyHunks`, loose': () => patched(text, diff.replaceAll('export ', 'export  ')) === edited,
    '`applyBlocks`': () => kas.applyBlocks(text, kas.parseBlocks(blocks.join(''))) === edited,
    '`parsePatch`, a file for each': () =>
      kas.parsePatch(blocks.map((_, n) => `--- a/${n}\n+++ b/${n}\n@@\n-a\n+b\n`).join('')).length === edits,
    '`merge`': () => kas.merge(text, text.replaceAll('5 =', '5  ='), edited).text === edited.replaceAll('5 =', '5  ='),
    '`replaySplices`, a version for each': () => kas.replaySplices(text, history).length === text.length + edits,
  };
}
