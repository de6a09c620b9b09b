import { basename } from 'node:path';
import { CasError, checkText, type Result, type Turn, type WorkspaceInfo } from '@cas/protocol';
import type { TurnRequest } from '../agents/agent.ts';
import type { Caller } from '../caller.ts';
import { pathFor } from '../caller.ts';
import type { Events } from '../events.ts';
import { titleOf } from '../intent/index.ts';
import { withoutCredentials } from '../net/urls.ts';
import type { Store } from '../store/store.ts';
import { oneLine } from '../text.ts';
import { kindOfFile } from '../workspace/languages.ts';
import type { Projects } from '../workspace/project/projects.ts';
import type { Workspaces } from '../workspace/workspaces.ts';
import type { Names } from './names.ts';
import { describeRoute, routeRequest } from './routing.ts';
import type { Turns } from './turns.ts';

export interface Placement {
  session?: string | undefined;
  latest?: boolean | undefined;
}

function describeAttachment(
  { path, content }: NonNullable<TurnRequest['attachments']>[number],
  isProgram: boolean,
): Pick<WorkspaceInfo, 'title' | 'type' | 'language' | 'source'> {
  const kind = { ...kindOfFile(path ?? '', content), ...(isProgram && !path && { type: 'code' as const }) };
  return { title: path ? basename(path) : 'Input', source: path ?? null, ...kind };
}

/** Piped text has no file name to show that it is code. A request to run it does, where nothing else could be meant. */
function pipesProgram(request: TurnRequest, session: string | undefined): boolean {
  if (session !== undefined || request.project !== undefined || request.attachments?.length !== 1) return false;
  const piped = { id: 'input', title: 'Input', type: 'code' } as const;
  return routeRequest(request, [piped], { activeId: piped.id, attachedIds: [piped.id] }).intent === 'run';
}

/** Takes a message in: finds its session and its focus, stores it, and queues its turn. */
export class Intake {
  constructor(
    private readonly store: Store,
    private readonly events: Events,
    private readonly workspaces: Workspaces,
    private readonly projects: Projects,
    private readonly names: Names,
    private readonly turns: Turns,
  ) {}

  /** `onQueued` is called before the turn can begin. */
  async start(request: TurnRequest, caller: Caller, onQueued: (turn: Turn) => void): Promise<Turn> {
    const { attachments = [], ...rest } = request;
    const target = this.#target(request, caller);
    const warning = target.session ? undefined : this.#missedTarget(request, caller);
    const stored = withoutCredentials(request.message);
    const { turn, attachedIds, project } = await this.store.db.unhurried(() => {
      const session = this.enterSession({ session: target.session }, caller, titleOf(stored));
      const attachedIds = attachments.map((attachment) => {
        const heading = describeAttachment(attachment, pipesProgram(request, target.session));
        const change = { content: attachment.content, author: 'user', note: 'attached' } as const;
        return this.workspaces.create({ session, ...heading, ...change }).id;
      });
      const project = target.folder === undefined ? undefined : this.projects.enter(session, target.folder);
      return { turn: this.store.turns.add(session, stored), attachedIds, project };
    });
    const activeId = project?.id ?? target.activeId ?? attachedIds.at(-1) ?? null;
    this.turns.enqueue(turn, rest, { cwd: caller.cwd, env: caller.env }, { activeId, attachedIds, warning });
    onQueued(turn);
    return turn;
  }

  preview(request: TurnRequest, caller: Caller): Result<'turn/preview'> {
    const { session, activeId, folder } = this.#target(request, caller);
    if (folder !== undefined) return { intent: 'act', targetTitle: basename(folder) };
    const attached = (request.attachments ?? []).map((attachment, index) => ({
      id: `attachment-${index + 1}`,
      ...describeAttachment(attachment, pipesProgram(request, session)),
    }));
    const open = [...(session ? this.workspaces.openIn(session) : []), ...attached];
    const fallback = attached.at(-1) ?? (session ? this.store.workspaces.lastIn(session) : undefined);
    const focus = { activeId: activeId ?? fallback?.id ?? null, attachedIds: attached.map(({ id }) => id) };
    const route = routeRequest(request, open, focus);
    const routing = describeRoute(route);
    const targetTitle = open.find(({ id }) => id === routing.targetId)?.title;
    return { ...routing, targetTitle, reply: route.intent === 'chat' ? route.reply : undefined };
  }

  /** Without -c, "make it shorter" starts a new session, where there is nothing to shorten. */
  #missedTarget(request: TurnRequest, caller: Caller): string | undefined {
    if (request.attachments?.length || this.preview(request, caller).intent !== 'chat') return undefined;
    const { targetId, targetTitle } = this.preview({ ...request, latest: true }, caller);
    return (
      targetId && `This is a new session, so "${targetTitle}" is not open in it. To work on that, add -w ${targetId}.`
    );
  }

  /** Makes the chosen session, or a new one, the latest. A session takes its title from the first thing put in it. */
  enterSession(placement: Placement, { cwd }: Caller, name: string): string {
    const title = oneLine(name);
    const { sessions, db } = this.store;
    return db.transaction(() => {
      const chosen = this.#chosenSession(placement, cwd);
      const session = chosen ?? sessions.create(title);
      if (chosen && title && sessions.rename(session, title, { onlyIfUntitled: true })) {
        this.events.publish(session, null, { type: 'session', title });
      }
      sessions.touch(session, cwd);
      return session;
    });
  }

  #chosenSession({ session, latest }: Placement, cwd: string): string | undefined {
    if (session !== undefined) return this.names.session(session, cwd);
    return latest ? this.store.sessions.latest(cwd) : undefined;
  }

  /** With a `folder`, the message is a task for the project there, which may be yet to open. */
  #target(request: TurnRequest, caller: Caller): { session: string | undefined; activeId?: string; folder?: string } {
    const focus = this.#focus(request, caller);
    if (request.project === undefined) return focus;
    if (!focus.activeId) return { ...focus, folder: pathFor(caller, request.project) };
    const { title, type } = this.workspaces.info(focus.activeId);
    if (type !== 'project')
      throw new CasError('usage', `"${title}" is not a project. Name one, or attach a file with -f.`);
    return focus;
  }

  #focus(request: TurnRequest, { cwd }: Caller): { session: string | undefined; activeId?: string } {
    checkText(request.message, 'The message');
    if (!request.message.trim()) {
      throw new CasError('usage', 'The message is empty. Try: cas run "write a project proposal"');
    }
    const session = this.#chosenSession(request, cwd);
    if (request.workspace === undefined) return { session };
    // A message may be about a workspace that an earlier turn is still writing.
    const pending =
      session && this.turns.unfinishedIn(session).some(({ draft }) => draft?.workspace?.id === request.workspace);
    if (pending) return { session, activeId: request.workspace };
    const workspace = this.names.workspace(request.workspace, cwd, { session });
    if (workspace.closed) {
      throw new CasError(
        'refused',
        `"${workspace.title}" is closed. Bring it back with \`cas reopen ${workspace.id}\`.`,
      );
    }
    return { session: workspace.session, activeId: workspace.id };
  }
}
