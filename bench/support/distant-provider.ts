import { once } from 'node:events';
import { type AddressInfo, createConnection, createServer, type Socket } from 'node:net';
import { makeCertificates } from '../../tests/support/certificates.ts';
import { type ScriptedProvider, startProvider } from '../../tests/support/scripted-provider.ts';

export interface DistantProvider {
  scripted: ScriptedProvider;
  /** The OpenAI-style base URL. */
  url: string;
  /** The file of the authority that signed its certificate. */
  authority: string;
  /** May be changed at any time. */
  roundTripMs: number;
  close(): Promise<void>;
}

/** Passes bytes on in order, each half a round trip late, and none before `notBefore`. */
function relay(from: Socket, to: Socket, oneWayMs: () => number, notBefore = 0): void {
  let queue: Promise<unknown> = Promise.resolve();
  const later = (send: () => void): void => {
    const due = Math.max(performance.now(), notBefore) + oneWayMs();
    queue = queue.then(async () => {
      if (due > performance.now()) await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
      send();
    });
  };
  from.setNoDelay();
  from.on('data', (chunk) => later(() => to.write(chunk)));
  from.on('close', () => later(() => to.end()));
  from.on('error', () => {});
}

/** A scripted provider over TLS, behind a simulated round trip. A new connection first waits out TCP's handshake. */
export async function startDistantProvider(folder: string): Promise<DistantProvider> {
  const { authority, ...tls } = makeCertificates(folder);
  // Node's first choice is a post-quantum exchange, and asking a peer for that would cost it a round trip more.
  const scripted = await startProvider({ tls: { ...tls, ecdhCurve: 'X25519' } });
  const network = createServer((near) => {
    const far = createConnection(Number(new URL(scripted.url).port), '127.0.0.1');
    const oneWayMs = (): number => provider.roundTripMs / 2;
    relay(near, far, oneWayMs, performance.now() + provider.roundTripMs);
    relay(far, near, oneWayMs);
  }).listen(0, '127.0.0.1');
  await once(network, 'listening');
  const provider: DistantProvider = {
    scripted,
    authority,
    url: `https://127.0.0.1:${(network.address() as AddressInfo).port}/v1`,
    roundTripMs: 0,
    async close() {
      network.close();
      await scripted.close();
    },
  };
  return provider;
}
