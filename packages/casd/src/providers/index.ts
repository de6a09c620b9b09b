import { type Model, ModelError } from '@cas/kas/model';
import { CasError, type ClientEnv, messageOf, type ParsedParams, type SetupOption, toFailure } from '@cas/protocol';
import type { Caller } from '../caller.ts';
import { dotted } from '../config/edit.ts';
import type { ConfigFile } from '../config/index.ts';
import { closeConnections } from '../net/connections.ts';
import { LOCAL_PROVIDER } from './catalog.ts';
import { isLocalName, parseHubReference } from './local/reference.ts';
import { allOptions, describeOptions, optionsOf } from './offer.ts';
import { isUnreachable } from './ollama-models.ts';
import type { ModelWish, Place, Purpose } from './provider.ts';
import { Selection } from './selection.ts';

export { costOf } from './cost.ts';

/** Sooner than this after one warm-up, another has nothing to do. */
const STAYS_WARM_MS = 30_000;

export interface ProviderStatus {
  name: string;
  active: boolean;
  /** Whether it has all that it needs. Its server is not asked. */
  ready: boolean;
  /** Its address, or what is missing. */
  detail: string;
  models: Record<Purpose, string>;
}

/** Decides which provider and model serve a client, from that client's environment and the config. */
export class Providers {
  readonly #warmedAt = new Map<string, number>();

  constructor(
    private readonly config: ConfigFile,
    private readonly home: string,
  ) {}

  selection(caller: Caller, overrides: ClientEnv = {}): Selection {
    return Selection.chosen(this.config.read(), this.#place(caller, overrides));
  }

  async modelFor(caller: Caller, wish: ModelWish): Promise<Model> {
    const selection = this.selection(caller);
    if (!selection.assumed) return open(selection, wish);
    const named = namedModel(selection, wish);
    const local = (): Selection => this.selection(caller, { CAS_PROVIDER: LOCAL_PROVIDER });
    if (named && isLocalName(named)) return open(local(), wish);
    try {
      return await open(selection, wish);
    } catch (error) {
      const ollamaIsEmpty = toFailure(error).kind === 'setup';
      if (!ollamaIsEmpty && !isUnreachable(error)) throw error;
      if (named && !parseHubReference(named)) throw error;
      if (named) return open(local(), wish);
      if (!wish.pull) {
        const cause = ollamaIsEmpty ? 'has no chat model' : `is not running at ${selection.connect().detail}`;
        throw new CasError(
          'setup',
          describeOptions(`No model is set up, and Ollama ${cause}.`, await this.options(caller, {})),
        );
      }
    }
    const model = await open(local(), wish);
    try {
      this.config.set('provider', LOCAL_PROVIDER);
      wish.notice('Saved local as the provider. `cas setup` changes it.');
    } catch (error) {
      wish.notice(`The choice could not be saved (${messageOf(error)}). Set CAS_PROVIDER=local.`);
    }
    return model;
  }

  /** Once a provider or a model is chosen, all that is left to offer is its download. */
  async options(caller: Caller, { model, all }: ParsedParams<'setup/options'>): Promise<SetupOption[]> {
    const selection = this.selection(caller);
    const named = namedModel(selection, { purpose: 'document', model });
    if (all || (selection.assumed && !named)) return allOptions(Selection.all(this.config.read(), this.#place(caller)));
    const chosen = selection.assumed ? this.selection(caller, { CAS_PROVIDER: LOCAL_PROVIDER }) : selection;
    return (await optionsOf(chosen, named)).filter(({ pull }) => pull).map((option) => ({ ...option, choice: null }));
  }

  choose(caller: Caller, { provider, model }: ParsedParams<'setup/choose'>): void {
    const names = Selection.all(this.config.read(), this.#place(caller)).map(({ name }) => name);
    const name = names.find((candidate) => candidate.toLowerCase() === provider.toLowerCase());
    if (!name) throw new CasError('config', `There is no provider "${provider}". Choose one of ${names.join(', ')}.`);
    if (model) this.config.set(dotted(['providers', name, 'model']), model);
    this.config.set('provider', name);
  }

  list(caller: Caller): ProviderStatus[] {
    // A mistyped choice is an error here too, rather than a list with nothing active.
    this.selection(caller);
    return Selection.all(this.config.read(), this.#place(caller)).map(statusOf);
  }

  /** The models that the chosen provider has. */
  async models(caller: Caller): Promise<string[]> {
    try {
      return await this.selection(caller).connect().models();
    } catch (error) {
      throw error instanceof ModelError ? new CasError('provider', error.message) : error;
    }
  }

  /** Opens the connection, or loads the local model, ahead of a turn. Cheap to repeat, and never fails. */
  async warm(caller: Caller, purpose: Purpose): Promise<void> {
    try {
      const selection = this.selection(caller);
      const connection = selection.connect();
      const model = selection.model(purpose) ?? '';
      const key = `${connection.detail} ${model}`;
      if (Date.now() - (this.#warmedAt.get(key) ?? 0) < STAYS_WARM_MS) return;
      this.#warmedAt.set(key, Date.now());
      await connection.warm(model);
    } catch {
      // The turn will meet the same fault, and report it.
    }
  }

  close(): Promise<void> {
    return closeConnections();
  }

  #place({ cwd, env }: Caller, overrides: ClientEnv = {}): Place {
    return { cwd, env: { ...env, ...overrides }, home: this.home };
  }
}

function namedModel(
  selection: Selection,
  { model, purpose }: Pick<ModelWish, 'model' | 'purpose'>,
): string | undefined {
  return model?.trim() || selection.chosenModel(purpose);
}

function open(selection: Selection, wish: ModelWish): Promise<Model> {
  const connection = selection.connect();
  const named = namedModel(selection, wish);
  return connection.model(named ?? selection.requireModel(wish.purpose), { ...wish, named: named !== undefined });
}

function statusOf(selection: Selection): ProviderStatus {
  const { name, active } = selection;
  const model = (purpose: Purpose): string => selection.model(purpose) ?? '';
  const models = { document: model('document'), list: model('list'), code: model('code'), chat: model('chat') };
  try {
    return { name, active, ready: true, detail: selection.connect().detail, models };
  } catch (error) {
    return { name, active, ready: false, detail: messageOf(error), models };
  }
}
