import { CasError, type ClientEnv, messageOf } from '@cas/protocol';
import { fetchFor } from '../../../net/connections.ts';
import { parseAddress } from '../../../net/urls.ts';
import { variable } from '../../provider.ts';
import type { HubReference } from '../reference.ts';

const HUB_URL = 'https://huggingface.co';
const ANSWER_MS = 60_000;
const MOST_REDIRECTS = 5;
const USUAL_QUANTIZATIONS = ['q4_k_m', 'q4_0', 'q8_0'];

export interface HubFile {
  url: URL;
  name: string;
  size: number;
  /** SHA-256 for a large file, and git's SHA-1 for a small one. A mirror may give neither. */
  digest: string | undefined;
}

/** The hub answered, and will not give this model. */
export class NotOnHub extends CasError {}

/** One repository on the model hub, as one client reaches it. */
export class Hub {
  readonly #base: URL;

  constructor(
    private readonly reference: HubReference,
    private readonly env: ClientEnv,
    private readonly signal: AbortSignal,
  ) {
    this.#base = parseAddress(`${(variable(env, 'HF_ENDPOINT') ?? HUB_URL).replace(/\/+$/, '')}/`, 'HF_ENDPOINT');
  }

  /** The file that the reference names, or else the one that suits it. */
  async weightsName(): Promise<string> {
    const { repository, revision, file, quantization } = this.reference;
    if (file) return file;
    const response = await this.#ask(new URL(`api/models/${repository}/revision/${revision}`, this.#base), {});
    const { siblings = [] } = (await response.json().catch(() => ({}))) as { siblings?: { rfilename: string }[] };
    const names = siblings.map(({ rfilename }) => rfilename);
    const whole = names.filter((name) => /\.gguf$/i.test(name) && !/-of-\d+\.gguf$|mmproj/i.test(name));
    const wanted = (quantization ? [quantization] : [...USUAL_QUANTIZATIONS, '']).flatMap((ending) =>
      whole.filter((name) => name.toLowerCase().endsWith(`${ending.toLowerCase()}.gguf`)),
    );
    const name = wanted[0] ?? (quantization ? undefined : names.find((name) => name === 'model.safetensors'));
    if (name) return name;
    const next = whole.length > 0 ? `It has ${whole.join(', ')}.` : 'Choose a repository that has one.';
    throw new NotOnHub('provider', `${repository} has no ${quantization ?? 'single'} GGUF file. ${next}`);
  }

  /** The hub gives a file's size and digest with the redirect to its storage, so redirects are followed by hand. */
  async describe(name: string): Promise<HubFile> {
    const { repository, revision } = this.reference;
    const url = new URL(`${repository}/resolve/${revision}/${name}`, this.#base);
    let tag: string | null = null;
    for (let hop = 0, place = url; hop < MOST_REDIRECTS; hop++) {
      const { ok, headers } = await this.#ask(place, { method: 'HEAD', redirect: 'manual' });
      tag ??= headers.get('x-linked-etag') ?? (ok ? headers.get('etag') : null);
      const size = Number(headers.get('x-linked-size') ?? (ok ? headers.get('content-length') : 0));
      if (size > 0) return { url, name, size, digest: /^(?:W\/)?"?([\da-f]{64}|[\da-f]{40})"?$/.exec(tag ?? '')?.[1] };
      if (ok) break;
      place = new URL(headers.get('location') ?? '', place);
    }
    throw new CasError(
      'provider',
      `${this.#base.host} did not answer like a model hub. Check HF_ENDPOINT and any proxy.`,
    );
  }

  /** `stalled` ends a transfer that has gone quiet. */
  read({ url }: HubFile, from: number, stalled: AbortSignal): Promise<Response> {
    return this.#ask(url, { headers: from > 0 ? { range: `bytes=${from}-` } : {} }, stalled);
  }

  async #ask(url: URL, init: RequestInit, limit = AbortSignal.timeout(ANSWER_MS)): Promise<Response> {
    const token = url.origin === this.#base.origin && variable(this.env, 'HF_TOKEN');
    const headers = {
      ...init.headers,
      'accept-encoding': 'identity',
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const signal = AbortSignal.any([this.signal, limit]);
    const response = await fetchFor(this.env)(url, { ...init, headers, signal }).catch((error: Error) => {
      this.signal.throwIfAborted();
      const next = 'Check the network and any proxy, then run the command again.';
      throw new CasError('provider', `Cannot reach ${url.host} (${messageOf(error.cause ?? error)}). ${next}`);
    });
    const { status } = response;
    if (status < 400) return response;
    await response.body?.cancel();
    if (![401, 403, 404].includes(status)) {
      throw new CasError('provider', `${url.host} answered ${status}. Run the command again shortly.`);
    }
    const { repository, file } = this.reference;
    const what = file ? `${repository}/${file}` : repository;
    const next = 'Check the name; a gated model also needs HF_TOKEN.';
    throw new NotOnHub('provider', `${this.#base.host} does not serve ${what} (${status}). ${next}`);
  }
}
