import { join } from 'node:path';
import { Conversation } from './agents/conversation.ts';
import { EditAgent } from './agents/edit/index.ts';
import { createAgents } from './agents/index.ts';
import { RunAgent } from './agents/run.ts';
import { Conductor } from './conductor/index.ts';
import { ConfigFile } from './config/index.ts';
import { Doctor } from './doctor/doctor.ts';
import { Events } from './events.ts';
import type { Logger } from './log.ts';
import { Connections } from './mcp/connections.ts';
import { Servers } from './mcp/servers.ts';
import { Plugins } from './plugins/plugins.ts';
import type { Activation } from './process/activation.ts';
import { Lifetime } from './process/lifetime.ts';
import { slimWhenIdle } from './process/slimming.ts';
import { Providers } from './providers/index.ts';
import { allHandlers } from './rpc/handlers/index.ts';
import { RpcServer } from './rpc/server.ts';
import { Programs } from './runner/programs.ts';
import { Sandbox } from './runner/sandbox.ts';
import { Search } from './search/search.ts';
import type { Services } from './services.ts';
import { Approvals } from './shell/approvals.ts';
import { Dispatcher } from './shell/dispatch.ts';
import { Intake } from './shell/intake.ts';
import { KeptDrafts } from './shell/kept-drafts.ts';
import { Names } from './shell/names.ts';
import { Turns } from './shell/turns.ts';
import { Views } from './shell/views.ts';
import { IN_MEMORY } from './store/database.ts';
import { openDatabase } from './store/open.ts';
import { Store } from './store/store.ts';
import { WebTabs } from './web/tabs.ts';
import { histories } from './workspace/history.ts';
import { LinkedFiles } from './workspace/linked-files.ts';
import { ProjectHistory } from './workspace/project/history.ts';
import { Projects } from './workspace/project/projects.ts';
import { eraseUnsentWithOwner } from './workspace/unsent.ts';
import { Workspaces } from './workspace/workspaces.ts';

export interface Setting {
  home: string;
  socket: string | null;
  /** With none, the daemon writes nothing to disk. */
  database: string | null;
  logger: Logger;
  activation?: Activation | undefined;
}

export interface Daemon {
  server: RpcServer;
  lifetime: Lifetime;
  close(): Promise<void>;
}

/** The wiring: makes each part once, and hands it those that it needs. */
export function assemble({ home, socket, database, logger, activation }: Setting): Daemon {
  const store = new Store(openDatabase(database ?? IN_MEMORY));
  const events = new Events(store.db);
  const config = new ConfigFile(join(home, 'config.toml'));
  const providers = new Providers(config, home);
  const workspaces = new Workspaces(store, events);
  const approvals = new Approvals(store, events);
  const files = new LinkedFiles(store, workspaces);
  const projects = new Projects(store, workspaces);
  const historyOf = histories(store.db, workspaces, new ProjectHistory(projects, workspaces));
  const search = new Search(store, events);
  const plugins = new Plugins(join(home, 'plugins'));
  const sandbox = new Sandbox(store, { home, socket, database });
  const runner = new RunAgent(workspaces, new Programs(database && join(home, 'cache')), sandbox);
  const conductor = new Conductor(database && join(home, 'profile.json'), logger);
  const conversation = new Conversation(store, conductor);
  const editor = new EditAgent(workspaces, conversation);
  const kept = new KeptDrafts(store, workspaces, editor);

  const servers = new Servers(home, { keepsLogins: database !== null });
  const connections = new Connections(servers, workspaces);
  events.onWorkspaceGone((id) => connections.release(id));
  const tabs = new WebTabs(store, workspaces, events);
  const agents = createAgents({
    store,
    workspaces,
    historyOf,
    files,
    projects,
    servers,
    connections,
    tabs,
    sandbox,
    conversation,
    editor,
    runner,
  });

  const dispatcher = new Dispatcher(workspaces, agents, kept, conversation, plugins);
  const turns = new Turns({ store, events, providers, approvals, logger }, (turn) => dispatcher.handle(turn));
  const names = new Names(store, workspaces);
  const intake = new Intake(store, events, workspaces, projects, names, turns);
  const views = new Views(store, events, workspaces, turns);
  const services: Services = {
    store,
    events,
    workspaces,
    providers,
    approvals,
    names,
    turns,
    intake,
    views,
    plugins,
    files,
    projects,
    historyOf,
    search,
    kept,
    config,
    doctor: new Doctor({ config, providers, sandbox, plugins }),
    conductor,
    servers,
    runner,
    sandbox,
  };
  const lifetime = new Lifetime();

  const handlers = allHandlers(services, {
    lifetime,
    store,
    home,
    turns,
    requestsInFlight: () => server.inFlight,
    address: { socket, database },
    activation,
    namedVariables: () => [...config.namedVariables(), ...servers.file.namedVariables()],
  });
  const noteActivity = slimWhenIdle(
    () => turns.count === 0 && server.inFlight === 0,
    () => store.db.sqlite.pragma('shrink_memory'),
  );
  events.subscribeToAll(noteActivity);
  eraseUnsentWithOwner(home, events, logger);
  const server: RpcServer = new RpcServer(handlers, events, logger, noteActivity);

  turns.recover();
  projects.recover().catch((error: unknown) => logger.error({ error }, 'could not recover a project'));
  store.runs.interruptLeftovers();
  store.longTexts.sweepSoon();
  return {
    server,
    lifetime,
    async close(): Promise<void> {
      await turns.interruptAll();
      await connections.closeAll();
      await server.close();
      await providers.close();
      store.db.close();
    },
  };
}
