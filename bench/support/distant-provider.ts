import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, createConnection, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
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

function makeCertificates(folder: string): { key: string; cert: string; authority: string } {
  const request = (name: string, ...more: string[]): void => {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${name}.key`];
    const args = ['req', '-x509', ...key, '-out', `${name}.pem`, '-subj', `/CN=${name}`, ...more];
    execFileSync('openssl', args, { cwd: folder, stdio: 'ignore' });
  };
  request('authority', '-addext', 'keyUsage=keyCertSign');
  const extensions = ['subjectAltName=IP:127.0.0.1', 'basicConstraints=CA:FALSE'].flatMap((text) => ['-addext', text]);
  request('server', '-CA', 'authority.pem', '-CAkey', 'authority.key', ...extensions);
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  return { key: read('server.key'), cert: read('server.pem'), authority: join(folder, 'authority.pem') };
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
