import { clip } from '@cas/kas/loop';
import { defaultSystemPrompt, type FileChange, readProjectInstructions } from '@cas/kas/tools';
import { plural } from '@cas/protocol';
import { withoutCredentials } from '../../net/urls.ts';
import type { Sandbox } from '../../runner/sandbox.ts';
import { excerptOf, paragraphs } from '../../text.ts';
import { listFiles } from '../../workspace/project/overview.ts';
import type { Projects } from '../../workspace/project/projects.ts';
import type { Workspaces } from '../../workspace/workspaces.ts';
import type { Actor } from '../acting/actor.ts';
import type { ActReply, ActTask, LiveAgent } from '../acting/types.ts';
import type { Reply, TurnContext } from '../agent.ts';
import { quoteWorkspace } from '../prompting.ts';
import { commandTool } from './command.ts';
import { fileTools, withoutContents, writes } from './tools.ts';

const MAX_STEPS = 100;
/** A first look at the folder saves the model a round trip, and has to stay small. */
const TOLD_FILES = 60;
const TOLD_CHARS = 1200;

/** Works in a project's folder, with the tools of KAS and under the workspace's dial. */
export class CodingAgent implements LiveAgent {
  /** For each project, the files as the model last saw them. */
  readonly #seen = new Map<string, Map<string, string>>();

  constructor(
    private readonly workspaces: Workspaces,
    private readonly projects: Projects,
    private readonly actor: Actor,
    private readonly sandbox: Sandbox,
  ) {}

  async open(turn: TurnContext, path: string): Promise<Reply> {
    const { id, title } = await this.projects.refresh(this.projects.enter(turn.session, path).id);
    await turn.commit(() => this.workspaces.get(id));
    return { role: 'status', text: `Opened the project "${title}". Say what to do in it.` };
  }

  async act(turn: TurnContext, task: ActTask): Promise<ActReply> {
    const workspace = this.workspaces.info(task.targetId);
    const { id } = workspace;
    this.projects.requireFolder(workspace);
    const fs = this.projects.folderOf(workspace);
    const [model, instructions, files] = await Promise.all([
      turn.model('code'),
      readProjectInstructions(fs),
      listFiles(fs, TOLD_FILES),
      this.projects.refresh(id),
    ]);

    const changed = new Set<string>();
    const cause = {
      kind: 'do',
      step: turn.id,
      author: 'model',
      note: excerptOf(withoutCredentials(turn.request.message)),
    } as const;
    const apply = async (changes: readonly FileChange[]): Promise<void> => {
      if (changes.length > 0) await this.projects.hold(id, (project) => project.write(changes, cause));
      for (const { path } of changes) changed.add(path);
    };
    const seen = this.#seen.get(id) ?? new Map<string, string>();
    this.#seen.set(id, seen);
    const command = commandTool({ sandbox: this.sandbox, turn, workspace: id, fs });
    const all = [...fileTools(fs, { apply, seen }), command];
    const acting = [...all.filter(writes), command];
    const attached = turn.attachedIds.map((other) => quoteWorkspace(this.workspaces.get(other)));
    const listing = `The folder holds:\n${clip(files.join('\n') || '(nothing)', TOLD_CHARS)}`;

    try {
      const reply = await this.actor.run(turn, {
        agent: 'coding',
        workspace,
        task: { ...task, material: paragraphs(task.material, ...attached) },
        model,
        system: paragraphs(defaultSystemPrompt, instructions, listing),
        tools: turn.request.ask ? all.filter((tool) => !acting.includes(tool)) : all,
        gated: acting.map(({ definition }) => definition.name),
        maxSteps: MAX_STEPS,
        redact: withoutContents,
      });
      // A command may have made files.
      await this.projects.refresh(id);
      if (turn.request.project !== undefined) await turn.commit(() => this.workspaces.get(id));
      return reply;
    } finally {
      // Said when the turn fails or is cancelled too, since the changes stand.
      if (changed.size > 0) {
        const advice = '`cas diff` shows the changes, and `cas undo` takes them back.';
        turn.say({
          role: 'status',
          text: `Changed ${plural(changed.size, 'file')} in "${workspace.title}". ${advice}`,
        });
      }
    }
  }
}
