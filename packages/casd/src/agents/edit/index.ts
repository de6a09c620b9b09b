import { estimateTokens, type Model, type ModelMessage } from '@cas/kas/model';
import { matchLineEndings } from '@cas/kas/text';
import { CasError, isTextType, plural, type TextType, type Workspace } from '@cas/protocol';
import { countChanges } from '../../apart/texts.ts';
import { promptBudget } from '../../contract/rules.ts';
import { breathe } from '../../pacing.ts';
import { paragraphs } from '../../text.ts';
import type { Workspaces } from '../../workspace/workspaces.ts';
import type { Agent, Reply, TurnContext } from '../agent.ts';
import type { Conversation } from '../conversation.ts';
import { quoteWorkspace } from '../prompting.ts';
import { resuming } from '../resuming.ts';
import { acceptanceContract, editContract, type Outcome } from './contract.ts';
import { formOf, type Job, planJob, selectionOf, subjectOf } from './plan.ts';
import { essentials, examples, order, retryOrder, SYSTEM, surroundings } from './prompt.ts';
import { readReply } from './reading.ts';
import { type Scope, sectionToRemove } from './scope.ts';
import { removeSpan } from './splice.ts';
import { readWish } from './wish.ts';

export interface EditTask {
  text: string;
  targetId: string;
  /** Other workspaces to draw on. */
  contextIds: string[];
  /** What to work from, such as the output of earlier steps. It is data: the user did not type it. */
  material?: string;
  /** The version and the place that an earlier attempt worked on. */
  basis?: { version: number; scope: Scope };
  /** The reply that the earlier attempt left unfinished. */
  kept?: string;
}

export interface Edited {
  workspace: Workspace;
  report: string;
}

export class EditAgent implements Agent<EditTask> {
  constructor(
    private readonly workspaces: Workspaces,
    private readonly conversation: Conversation,
  ) {}

  async run(turn: TurnContext, { kept, ...task }: EditTask): Promise<Reply> {
    const lines = task.targetId === turn.activeId ? turn.request.lines : undefined;
    const target = this.#target(task.targetId, task.basis?.version ?? lines?.version);
    const given = task.basis?.scope ?? (lines && selectionOf(target, lines));
    const subject = subjectOf(target);
    const unwanted = !given && !subject.isCode && sectionToRemove(readWish(task.text), subject.text);
    if (unwanted) return this.#commit(turn, target, removeSpan(subject.text, unwanted), task.text);

    const model = await turn.model(target.type);
    // Reading a long text takes a while, and so does finding the place in it.
    await breathe();
    const job = planJob(task.text, subject, model, given);
    await breathe();
    const form = formOf(job, model);
    const contract = editContract(job, form, model);

    const sources = paragraphs(...task.contextIds.map((id) => quoteWorkspace(this.workspaces.get(id))), task.material);
    const [shown, request] = [essentials(job), order(task.text, job, form, model)];
    const prompt = paragraphs(SYSTEM[form], sources, shown, request);
    contract.require({ instruction: task.text, prompt });
    const room = Math.floor((promptBudget(model) - estimateTokens(prompt) - estimateTokens(shown)) / 2);
    const past = this.conversation.background(turn, model, room / 2, task.text);
    const output = job.isCode && this.conversation.lastOutput(turn, target.id, room / 2);
    const content = paragraphs(sources, surroundings(job, model, room), shown, past, output, request);
    const system = paragraphs(SYSTEM[form], this.conversation.habits(turn));

    const { id, title, type, language, version } = target;
    const origin = { ...task, intent: 'edit', basis: { version, scope: job.scope } } as const;
    const ask = async (writer: Model, messages: ModelMessage[]): Promise<Outcome> => {
      const draft = turn.draft('edit', { id, title, type, language }, origin);
      const { stop, text } = await writer.generate({
        system,
        messages,
        // A small model may go round in circles until its context is full.
        ...(model.traits.small && {
          maxOutputTokens: Math.min(model.traits.maxOutputTokens, 1024 + 2 * estimateTokens(shown)),
        }),
        onDelta: (delta) => {
          if (delta.type !== 'text') return;
          draft.append(delta.text);
          contract.maintain(draft);
        },
      });
      return { stop, text, reading: readReply(text, job) };
    };

    const question: ModelMessage = { role: 'user', content };
    let outcome = await ask(resuming(model, kept), [...examples(job, form, model), question]);
    const { miss } = outcome.reading;
    if (miss && outcome.stop === 'end') {
      turn.notice("The model's edit did not fit the text, so it gets one more try.");
      const answer: ModelMessage = { role: 'assistant', content: outcome.text };
      outcome = await ask(model, [question, answer, { role: 'user', content: retryOrder(miss) }]);
    }
    const { as, text } = outcome.reading;
    // There is nothing in such a reply to finish or to accept.
    if (outcome.stop === 'end' && as !== 'miss' && (as === 'talk' || text === job.text)) turn.draft('aside');
    contract.ensure(outcome);
    return this.#commit(turn, target, text, task.text);
  }

  async #commit(turn: TurnContext, target: Workspace, text: string, note: string): Promise<Reply> {
    let report = '';
    await turn.commit(() => {
      const edited = this.#write(target, text, note);
      report = edited.report;
      return edited.workspace;
    });
    return { role: 'status', text: report };
  }

  /** Takes a kept reply as it is, provided that it has one right place in the text. */
  accept({ text: request, targetId, basis }: EditTask, reply: string): Edited {
    const target = this.#target(targetId, basis?.version);
    const job: Job = { ...subjectOf(target), wish: readWish(request), scope: basis?.scope ?? { kind: 'whole' } };
    const reading = readReply(reply, job);
    acceptanceContract(job, reply).ensure({ reading });
    return this.#write(target, reading.text, request);
  }

  #target(id: string, version: number | undefined): Workspace & { type: TextType } {
    const { type, ...target } = this.workspaces.get(id, version);
    if (isTextType(type)) return { ...target, type };
    throw new CasError(
      'refused',
      `"${target.title}" is a ${type} workspace. Only documents, lists and code are edited.`,
    );
  }

  #write(base: Workspace, content: string, note: string): Edited {
    const before = this.workspaces.get(base.id);
    const { workspace, conflicts } = this.workspaces.write(base.id, { content, author: 'model', note }, base.version);
    // A last line that only gains a line ending has not changed.
    const ending = /^\n?$/.test(before.content.slice(-1)) ? '' : matchLineEndings('\n', before.content);
    const { added, removed } = countChanges(before.content + ending, workspace.content + ending);
    const size = `${plural(added, 'line')} added, ${removed} removed`;
    const isMerged = before.version !== base.version && added + removed > 0;
    const done = `Edited "${workspace.title}" (${size})${isMerged ? ', merged with the changes made meanwhile' : ''}.`;
    if (conflicts === 0) {
      return { workspace, report: added + removed > 0 ? done : `Nothing needed changing in "${workspace.title}".` };
    }
    const where = `\`cas cat ${base.id} --at ${before.version + 1}\``;
    const conflict = `In ${plural(conflicts, 'place')} the edit was in conflict with yours, and your text stands. ${where} shows the model's.`;
    return { workspace, report: `${done} ${conflict}` };
  }
}
