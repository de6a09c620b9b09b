import { type Dirent, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { completeSlash, expandHome, isTextType, slashUsage } from '@cas/protocol';
import type { Action, App } from '../app.ts';
import { type Completion, type State, turnRequest } from '../state/state.ts';

const WARM_EVERY_MS = 20_000;
/** Completion is for commands and paths, which are short. */
const MAX_COMPLETED = 2000;
const MAX_PATHS = 200;
const MAX_PREVIEWED = 100_000;

let lastWarmed = { at: 0, purpose: '' };
let openQuestions = 0;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(expandHome(folder, homedir()) || '.', { withFileTypes: true });
  } catch {
    // Half a path often names no folder.
    return [];
  }
}

function completePath(typed: string): Completion[] {
  const path =
    /^\/?(?:open|ingest) +(.*)$/i.exec(typed)?.[1] ??
    /(?:^|\s)(\S+\/\S*)$|\s(\/\S+)$/.exec(typed)?.slice(1).find(Boolean);
  if (path === undefined || (path === '' && !typed.startsWith('/open'))) return [];
  const start = path.slice(path.lastIndexOf('/') + 1);
  return entriesOf(path.slice(0, path.length - start.length))
    .filter(({ name }) => name.toLowerCase().startsWith(start.toLowerCase()) && (start !== '' || name[0] !== '.'))
    .slice(0, MAX_PATHS)
    .map((entry) => {
      const text = entry.isDirectory() ? `${entry.name}/` : entry.name;
      return { label: text, detail: '', text, from: typed.length - start.length };
    });
}

function completionsFor({ composer, pluginCommands, recall }: State): Completion[] {
  const { head } = composer.selection;
  if (head > MAX_COMPLETED || (recall?.index && recall.texts[recall.index] === composer.text)) return [];
  const typed = composer.doc.sliceString(0, head);
  const slashes = completeSlash(typed).map((command) => {
    return { label: slashUsage(command), detail: command.summary, text: `/${command.name} `, from: 0 };
  });
  const start = typed.replace(/^\//, '').toLowerCase();
  const plugins = pluginCommands
    .filter(({ name }) => (typed[0] === '/' || start.length > 1) && name.toLowerCase().startsWith(start))
    .map(({ name, description }) => ({ label: name, detail: description, text: `${name} `, from: 0 }));
  return [...slashes, ...plugins, ...completePath(typed)].filter(({ text, from }) => text !== typed.slice(from));
}

async function route({ state, link }: App): Promise<State['routing']> {
  if (state.composer.doc.length > MAX_PREVIEWED) return undefined;
  const request = turnRequest(state);
  if (!request.message.trim()) return undefined;
  // Only the first knows of selections, and only the second of tabs that are still being written.
  if (request.lines) return link.peek('turn/preview', request);
  const tabs = state.chat.tabs.filter(({ placeholder }) => placeholder !== 'kept');
  const workspaces = tabs.map(({ info: { id, title, type } }) => ({ id, title, type }));
  return link.peek('intent/preview', { message: request.message, workspaces, activeId: request.workspace });
}

/** Asks what Enter would do, one question at a time, until nothing has changed since the last. */
export async function previewRouting(app: App): Promise<void> {
  if (openQuestions++ > 0) return;
  for (let asked = 0; asked < openQuestions;) {
    asked = openQuestions;
    app.state.routing = await route(app);
  }
  openQuestions = 0;
}

/** Has the provider ready by the time that Enter is pressed. */
function warm({ state: { routing, chat, chosenModel }, link }: App): void {
  const target = chat.tab(routing?.targetId)?.info.type;
  const purpose = routing?.type ?? (target && isTextType(target) ? target : 'chat');
  const isRecent = purpose === lastWarmed.purpose && Date.now() - lastWarmed.at < WARM_EVERY_MS;
  // Warming loads the usual model, which could push a chosen one out of memory.
  if (!routing || isRecent || chosenModel || chat.running) return;
  lastWarmed = { at: Date.now(), purpose };
  void link.peek('provider/warm', { purpose });
}

/** Follows a change to the draft. */
export function suggest(app: App): void {
  app.state.completions = completionsFor(app.state);
  app.state.completionIndex = 0;
  app.spawn(previewRouting(app).then(() => warm(app)));
}

export async function loadPluginCommands(app: App): Promise<void> {
  const commands = (await app.link.peek('plugin/list', {}))?.flatMap((plugin) => plugin.commands);
  if (!commands || JSON.stringify(commands) === JSON.stringify(app.state.pluginCommands)) return;
  app.state.pluginCommands = commands;
  suggest(app);
}

function stepBy(steps: number): Action {
  return ({ state }) => {
    state.completionIndex = (state.completionIndex + steps + state.completions.length) % state.completions.length;
  };
}

export const completionActions = {
  complete({ state: { composer, completions, completionIndex } }) {
    const choice = completions[completionIndex];
    if (choice) composer.replace(choice.text, choice.from, Math.max(choice.from, composer.selection.head));
  },
  previousCompletion: stepBy(-1),
  nextCompletion: stepBy(1),
  closeCompletions({ state }) {
    state.completions = [];
  },
} satisfies Record<string, Action>;
