import type { LinkedFiles } from '../workspace/linked-files.ts';
import type { Opener } from './acting/types.ts';

/** "open notes.md", typed in the chat. */
export function fileOpener(files: LinkedFiles): Opener {
  return {
    async open(turn, path) {
      const { title } = await turn.commit(() => files.open(turn.session, path));
      return { role: 'status', text: `Opened "${title}". \`cas save\` writes it back.` };
    },
  };
}
