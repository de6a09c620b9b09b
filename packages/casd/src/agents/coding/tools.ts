import { type Action, type AgentTool, type CallInfo, defaultApprovalGatedTools } from '@cas/kas/loop';
import { parsePatch } from '@cas/kas/text';
import { createFileTools, type FileSystem, type FileToolOptions, OutsideError } from '@cas/kas/tools';
import { apart } from '../../apart/index.ts';
import { Violation } from '../../contract/contract.ts';
import { sizeOf } from '../../workspace/project/rewind.ts';

const SECRET_NOTES = {
  read: 'Its content would go to the model.',
  write: 'If it is one, CAS stores no copy, so undo covers it only until the daemon stops.',
};

const APART: FileToolOptions = {
  describeChanges: (changes) => apart('describeChanges', sizeOf(changes), changes),
  applyHunks: (text, hunks) => apart('applyHunks', text.length, text, hunks),
};

/** The file tools of KAS as the daemon offers them. A download would give the user what is on their disk already. */
export function fileTools(fs: FileSystem, options: FileToolOptions): AgentTool[] {
  return createFileTools(fs, { ...APART, ...options })
    .filter(({ definition }) => definition.name !== 'opfs_download')
    .map((tool) => ({
      ...tool,
      async prepare(input, context): Promise<Action> {
        try {
          const action = await tool.prepare(input, context);
          return action.isSecret
            ? { ...action, mustAsk: `${action.mustAsk} ${SECRET_NOTES[writes(tool) ? 'write' : 'read']}` }
            : action;
        } catch (error) {
          // A look outside is refused too, but the model is told and may go on.
          if (!(error instanceof OutsideError && writes(tool))) throw error;
          const complaint = `The model tried to change ${error.path}, which is outside ${fs.root}, so it was stopped.`;
          throw new Violation('contract', 'coding/inside-project', complaint);
        }
      },
    }));
}

export function writes({ definition }: AgentTool): boolean {
  return defaultApprovalGatedTools.includes(definition.name);
}

/** A call's arguments with paths in place of contents, which may be secret and are in the project's history anyway. */
export function withoutContents({ tool, input }: Pick<CallInfo, 'tool' | 'input'>): unknown {
  if (tool === 'opfs_patch') return { files: parsePatch((input as { diff: string }).diff).map(({ path }) => path) };
  return JSON.parse(JSON.stringify(input, (key, value: unknown) => (key === 'content' ? undefined : value)));
}
