import { MAX_TEXT_BYTES, requireState, requireText } from '../files/content.ts';
import { absolutePath, relativePath, splitPath } from '../files/paths.ts';
import { isSecret } from '../files/sensitive.ts';
import { clip } from '../loop/clip.ts';
import type { Action, AgentTool } from '../loop/types.ts';
import { countLines, skipLines, withoutBom } from '../text/lines.ts';
import { define, objectOf, PATH } from './schema.ts';
import { secretWarning, type Workspace } from './workspace.ts';

interface ReadInput {
  file: string;
  offset?: number;
  limit?: number;
}

const FOOTER_CHARS = 100;

export function readTool(workspace: Workspace): AgentTool<ReadInput> {
  return {
    definition: define(
      'read_file',
      'Read a text file. offset (from 0) and limit count lines.',
      objectOf({ file: PATH }, { offset: { type: 'integer', minimum: 0 }, limit: { type: 'integer', minimum: 1 } }),
    ),
    async prepare(input, { maxResultChars }): Promise<Action> {
      const { fs } = workspace;
      const path = await workspace.resolve(input.file);
      const state = await requireState(fs, path, MAX_TEXT_BYTES);
      const secret = isSecret(path, state.bytes) || isSecret(relativePath(fs.root, input.file));
      return {
        mustAsk: secret ? secretWarning(path) : undefined,
        isSecret: secret,
        async run(): Promise<string> {
          await workspace.see(path, state);
          return page(withoutBom(await requireText(path, state.bytes)), input, maxResultChars - FOOTER_CHARS);
        },
      };
    },
  };
}

function page(text: string, { offset = 0, limit = Infinity }: ReadInput, maxChars: number): string {
  if (text === '') return '(empty file)';
  const total = countLines(text);
  if (offset >= total) throw new Error(`The offset is past the end: the file has ${total} lines.`);
  const shown: string[] = [];
  let chars = 0;
  for (let from = skipLines(text, offset), to = from; from < text.length && shown.length < limit; from = to) {
    to = skipLines(text, 1, from);
    const line = text.slice(from, to).replace(/\r?\n$/, '');
    chars += line.length + 1;
    if (chars > maxChars && shown.length > 0) break;
    shown.push(clip(line, maxChars));
  }
  const next = offset + shown.length;
  if (next < total) shown.push(`[Lines ${offset + 1} to ${next} of ${total}. Next offset: ${next}.]`);
  return shown.join('\n');
}

export function downloadTool(workspace: Workspace): AgentTool<{ file: string }> {
  return {
    definition: define('download', 'Hand a file to the user as a download.', objectOf({ file: PATH })),
    prepare: ({ file }) => ({
      async run(): Promise<string> {
        const { fs } = workspace;
        const path = await workspace.resolve(file);
        const { bytes } = await requireState(fs, path);
        if (!fs.download)
          return `No download is needed: the file is on the user's disk, at ${absolutePath(fs.root, path)}.`;
        fs.download(splitPath(path).name, bytes);
        return `Started the download of ${path}.`;
      },
    }),
  };
}
