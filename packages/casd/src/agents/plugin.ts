import { CasError, checkText, messageOf } from '@cas/protocol';
import { Contract } from '../contract/contract.ts';
import type { Write } from '../plugins/exchange.ts';
import type { PluginTask } from '../plugins/plugins.ts';
import type { Workspaces, Written } from '../workspace/workspaces.ts';
import type { Agent, Reply, TurnContext } from './agent.ts';

const MAX_NEW_KB = 512;

type Stored = Written & { report: string };

const contract = new Contract<never, never, Write>('plugin', {
  postconditions: [
    {
      name: 'not-empty',
      check: ({ create, content }) =>
        create || content.trim() ? undefined : 'The plugin would have left a workspace empty, so nothing was changed.',
    },
    {
      name: 'size',
      check: ({ create, content }) =>
        create && Buffer.byteLength(content) > MAX_NEW_KB * 1024
          ? `The plugin wrote more than the limit of ${MAX_NEW_KB} KB for a new workspace, so nothing was changed.`
          : undefined,
    },
  ],
});

/** Runs a plugin's command, and stores all of its changes or none. It calls no model. */
export class PluginAgent implements Agent<PluginTask> {
  constructor(private readonly workspaces: Workspaces) {}

  async run(turn: TurnContext, { plugin, command, argument }: PluginTask): Promise<Reply> {
    const tabs = this.workspaces
      .openIn(turn.session)
      .map(({ id, title, type, version, language }) => ({ id, title, type, version, language }));
    const baseOf = (id: string): number | undefined => tabs.find((tab) => tab.id === id)?.version;
    const contentOf = (id: string): string | undefined => {
      const isOpen = this.workspaces.openIn(turn.session).some((open) => open.id === id);
      return isOpen ? this.workspaces.get(id, baseOf(id)).content : undefined;
    };
    const { replies, logs, writes } = await plugin
      .call({ command, argument, tabs, activeId: turn.activeId }, contentOf)
      .catch((error) => {
        throw new CasError('failed', `The plugin failed, and nothing was changed. ${messageOf(error)}`);
      });
    for (const line of logs) turn.notice(line);
    checkText(replies.join(''), "The plugin's reply");
    for (const write of writes) contract.ensure(write);

    const store = ({ id, content, create }: Write): Stored => {
      // As with a model's edit, what the user typed meanwhile stands.
      const change = { content, author: 'model', note: `${plugin.file}: ${turn.request.message}` } as const;
      const { workspace, conflicts } = create
        ? { workspace: this.workspaces.create({ session: turn.session, ...create, ...change }), conflicts: 0 }
        : this.workspaces.write(id, change, baseOf(id));
      return { workspace, conflicts, report: `${create ? 'Created' : 'Updated'} "${workspace.title}".` };
    };
    let stored: Stored[] = [];
    if (writes.length > 0) {
      await turn.commit(() => {
        stored = writes.map(store);
        return (stored.at(-1) as Stored).workspace;
      });
    }
    for (const { workspace } of stored.filter(({ conflicts }) => conflicts > 0)) {
      replies.push(`You changed the same lines of "${workspace.title}" meanwhile, and your text stands.`);
    }
    if (replies.length > 0) return { role: 'assistant', text: replies.join('\n') };
    return {
      role: 'status',
      text: stored.map(({ report }) => report).join(' ') || `"${command}" finished, with no reply.`,
    };
  }
}
