import { bytesOf, bytesOfBinary, readState } from '../files/content.ts';
import type { FileChange } from '../files/types.ts';
import type { Action, AgentTool } from '../loop/types.ts';
import { define, objectOf, PATH, STRING } from './schema.ts';
import type { Workspace } from './workspace.ts';

interface Upload {
  name: string;
  content: string;
  encoding?: 'utf8' | 'base64';
}

interface Input {
  files: Upload[];
  destSubdir?: string;
  overwrite?: 'replace' | 'skip' | 'rename';
}

export function uploadTool(workspace: Workspace): AgentTool<Input> {
  const file = objectOf({ name: PATH, content: STRING }, { encoding: { type: 'string', enum: ['utf8', 'base64'] } });
  return {
    definition: define(
      'upload_files',
      'Add several files, text or binary. overwrite defaults to rename.',
      objectOf(
        { files: { type: 'array', items: file, minItems: 1 } },
        { destSubdir: STRING, overwrite: { type: 'string', enum: ['replace', 'skip', 'rename'] } },
      ),
    ),
    async prepare({ files, destSubdir, overwrite = 'rename' }): Promise<Action> {
      const changes = new Map<string, FileChange>();
      const named: string[] = [];
      const report: string[] = [];
      const isTaken = async (path: string): Promise<boolean> => changes.has(path) || !!(await workspace.fs.stat(path));

      for (const upload of files) {
        const name = destSubdir ? `${destSubdir}/${upload.name}` : upload.name;
        let path = await workspace.resolve(name);
        if (overwrite === 'skip' && (await isTaken(path))) {
          report.push(`Skipped ${path}, which exists.`);
          continue;
        }
        for (let copy = 1; overwrite === 'rename' && (await isTaken(path)); copy++) {
          path = await workspace.resolve(name.replace(/(?<=[^/])(\.[^./]+)?$/, ` (${copy})$1`));
        }
        const before = await readState(workspace.fs, path);
        changes.set(path, { path, before, after: { bytes: contentOf(upload), mode: before?.mode } });
        named.push(name);
        report.push(`${before ? 'Replaced' : 'Created'} ${path}.`);
      }
      return workspace.propose([...changes.values()], named, report.join('\n'));
    },
  };
}

function contentOf({ name, content, encoding }: Upload): Uint8Array {
  if (encoding !== 'base64') return bytesOf(content);
  try {
    return bytesOfBinary(atob(content));
  } catch {
    throw new Error(`The content of ${name} is not valid base64.`);
  }
}
