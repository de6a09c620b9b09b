import { estimateTokens } from '@cas/kas/model';
import { plural, type TextType, type Workspace } from '@cas/protocol';
import type { Rule } from '../contract/contract.ts';
import { type Answer, type Prompted, promptBudget, writingContract } from '../contract/rules.ts';
import { newId } from '../store/values.ts';
import { excerptOf, paragraphs } from '../text.ts';
import { languageInRequest } from '../workspace/detect-language.ts';
import { languageNamed } from '../workspace/languages.ts';
import type { Workspaces } from '../workspace/workspaces.ts';
import type { Agent, Reply, TurnContext } from './agent.ts';
import type { Conversation } from './conversation.ts';
import type { Origin } from './origin.ts';
import { quoteWorkspace } from './prompting.ts';
import { asksForRefusal, isRefusal } from './refusal.ts';
import { resuming } from './resuming.ts';
import { Unwrapper } from './unwrap/index.ts';

const ONLY_THE_TEXT =
  'Your reply is saved as a file, so send only its content: no introduction and no closing remarks.';

const SYSTEM: Record<TextType, string> = {
  document: `You write the text that the user asks for, complete and ready to use. Use Markdown headings and lists where that kind of text has them. ${ONLY_THE_TEXT}`,
  list: `You write the list that the user asks for, in Markdown, one item to a line. Start things to do with "- [ ] ". ${ONLY_THE_TEXT}`,
  code: `You write the program that the user asks for, complete and ready to run, as one source file in one fenced block that names its language. Explain only in comments. ${ONLY_THE_TEXT}`,
};

/** Given a bare request, a small model may offer its help and write nothing. This gets it started. */
const START_CUE = 'Begin with its title or first line.';

export interface GenerationTask {
  text: string;
  type: TextType;
  title: string;
  /** The workspaces to draw on. */
  contextIds: string[];
  /** What to work from, such as the output of earlier steps. It is data: the user did not type it. */
  material?: string;
  /** The text that an earlier attempt left unfinished. */
  kept?: string;
}

/** On whose behalf a new workspace is written. */
export interface Commission {
  agent: string;
  origin: Origin;
  /** Told to the model ahead of the request. */
  brief?: string;
  rules?: Rule<Prompted>[];
}

export class GenerationAgent implements Agent<GenerationTask> {
  constructor(
    private readonly workspaces: Workspaces,
    private readonly conversation: Conversation,
  ) {}

  run(turn: TurnContext, task: GenerationTask): Promise<Reply> {
    const { kept: _, ...origin } = task;
    return this.write(turn, task, { agent: 'generation', origin: { ...origin, intent: 'create' } });
  }

  async write(
    turn: TurnContext,
    task: GenerationTask,
    { agent, origin, brief, rules = [] }: Commission,
  ): Promise<Reply> {
    const { text, type, title, contextIds, material, kept } = task;
    const placeholder = { id: newId(), title, type, language: null };
    const draft = turn.draft('create', placeholder, origin);
    const model = await turn.model(type);
    const contract = writingContract(agent, model, 512, {
      preconditions: rules,
      postconditions: [notRefused(text), notEchoed],
    });
    const system = paragraphs(SYSTEM[type], this.conversation.habits(turn));
    const quote = model.traits.small ? quotePlainly : quoteWorkspace;
    const sources = paragraphs(...contextIds.map((id) => quote(this.workspaces.get(id))), material);
    const request = paragraphs(brief, text, model.traits.small && !sources && type === 'document' && START_CUE);
    const prompt = paragraphs(system, sources, request);
    contract.require({ instruction: text, prompt });
    const past = this.conversation.background(turn, model, (promptBudget(model) - estimateTokens(prompt)) / 2, text);

    const unwrapper = new Unwrapper(type);
    let received = 0;
    // Kept code has lost its opening fence, and the model has yet to close it.
    const { stop } = await resuming(model, kept && (type === 'code' ? `\`\`\`\n${kept}` : kept))
      .generate({
        system,
        messages: [{ role: 'user', content: paragraphs(sources, past, request) }],
        onDelta: (delta) => {
          if (delta.type !== 'text') return;
          received += Buffer.byteLength(delta.text);
          contract.maintain({ bytes: received });
          draft.append(unwrapper.push(delta.text));
        },
      })
      .finally(() => draft.append(unwrapper.end()));
    contract.ensure({ stop, text: draft.text });

    const language = type === 'code' ? (languageNamed(unwrapper.language) ?? languageInRequest(text)) : null;
    const change = { content: draft.text, author: 'model', note: text } as const;
    const created = await turn.commit(() =>
      this.workspaces.create({ ...placeholder, ...change, language, session: turn.session }),
    );
    if (unwrapper.aside.trim()) turn.say({ role: 'assistant', text: unwrapper.aside.trim() });
    return { role: 'status', text: reportCreated(created) };
  }
}

/** A small model imitates tags, and would wrap its own text in them. */
function quotePlainly({ title, content }: Workspace): string {
  return `Here is ${JSON.stringify(title)}:\n\n${content.trimEnd()}\n\nThat was ${JSON.stringify(title)}.`;
}

/** A model may copy its sources back, in the tags that the prompt put around them. */
const notEchoed: Rule<Answer> = {
  name: 'not-echoed',
  check: ({ text }) =>
    /^\s*<workspace title=".*" type="\w+">/.test(text)
      ? 'The model copied its sources back instead of writing. Try again, or another model with -m.'
      : undefined,
};

function notRefused(request: string): Rule<Answer> {
  const mayReadSo = asksForRefusal(request) || /sorry|can(?:'t|not)/i.test(request);
  return {
    name: 'not-refused',
    kind: 'incomplete',
    check: ({ text }) =>
      !mayReadSo && text.length < 600 && isRefusal(text)
        ? `The model refused: "${excerptOf(text, 200)}" Reword the request, or try another model with -m.`
        : undefined,
  };
}

export function reportCreated({ title, content }: Workspace): string {
  return `Created "${title}" (${plural(content.trimEnd().split('\n').length, 'line')}).`;
}
