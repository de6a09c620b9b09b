import type { HistoryOf } from '../workspace/history.ts';
import type { Workspaces } from '../workspace/workspaces.ts';
import type { Agent } from './agent.ts';

type Control = Agent<{ targetId: string }>;

/** The intents that need no model and touch nothing but the workspace. */
export function controlAgents(workspaces: Workspaces, historyOf: HistoryOf): { close: Control; undo: Control } {
  return {
    close: {
      async run(_turn, { targetId }) {
        const { title } = workspaces.update(targetId, { closed: true });
        return { role: 'status', text: `Closed "${title}". \`cas reopen\` brings it back.` };
      },
    },
    undo: {
      async run(turn, { targetId }) {
        const { title, version, spared = [] } = await historyOf(workspaces.info(targetId)).undo(targetId);
        await turn.commit(() => workspaces.get(targetId, version));
        return { role: 'status', text: [`Undid the last change to "${title}".`, ...spared].join('\n') };
      },
    },
  };
}
