// Times a one-shot of CAS and of each installed peer, against one provider.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openSandbox, ROOT, type Sandbox } from '../tests/support/cas.ts';
import { asInstalled } from './support/daemon.ts';
import { startDistantProvider } from './support/distant-provider.ts';
import { bareNode, type Invocation, median, printTable, race, timeCommand } from './support/measure.ts';
import { installedPeers } from './support/peers.ts';

const MESSAGE = 'write a project proposal';
const FIRST_WORD = 'Overview';
const SHORT = [FIRST_WORD, ' of', ' the', ' plan.\n'];
const LONG = [FIRST_WORD, ...Array.from({ length: 49_999 }, (_, i) => (i % 20 === 19 ? 'end\n' : ' the'))];
/** A peer that takes longer than this gets a single round. */
const SLOW_MS = 2000;
const PAUSED_DAEMONS = 11;

const sandbox = await openSandbox();
const provider = await startDistantProvider(sandbox.folder);
const peers = installedPeers(sandbox.folder, provider, MESSAGE);
const casIn = ({ env, cwd }: Sandbox): Invocation => ({
  program: join(ROOT, 'cas'),
  args: ['run', MESSAGE],
  env: { ...env, OPENAI_BASE_URL: provider.url, NODE_EXTRA_CA_CERTS: provider.authority },
  cwd,
});
const cas = casIn(sandbox);
let chunks = SHORT;
// Some peers also ask for a title, which must not be as long as the long reply.
provider.scripted.respond(({ system }) => ({
  chunks: /title generator|generate a short title/i.test(system) ? SHORT : chunks,
}));

async function firstByte(invocation: Invocation): Promise<number> {
  return (await timeCommand(invocation, FIRST_WORD)).firstMs;
}

async function wholeReply(invocation: Invocation): Promise<number> {
  const { stdout, endMs } = await timeCommand(invocation, FIRST_WORD);
  if (!stdout.includes(chunks.join('').trim())) throw new Error(`${invocation.program} lost part of the reply.`);
  return endMs;
}

async function compare(rounds: number, measure: (invocation: Invocation) => Promise<number>): Promise<string[]> {
  const tools = Object.entries({ cas, ...peers }).map(
    ([name, invocation]) => [name, () => measure(invocation)] as const,
  );
  const contenders = [...tools, ['node', nodeFloor] as const];
  const first = await race(1, Object.fromEntries(contenders));
  const quick = contenders.filter(([name]) => (first[name] ?? 0) < SLOW_MS);
  return withRatios({ ...first, ...(await race(rounds, Object.fromEntries(quick))) });
}

/** Node, CAS, and then each peer with how many times longer it took. */
function withRatios({ node = 0, cas: own = 0, ...others }: Record<string, number>): string[] {
  return [
    node.toFixed(0),
    own.toFixed(0),
    ...Object.values(others).map((ms) => `${ms.toFixed(0)} (${(ms / own).toFixed(2)}×)`),
  ];
}

/** Each round takes another daemon, which has had one message and then a minute's rest. The machine rests too. */
async function afterPause(): Promise<string[]> {
  const homes = await Promise.all(Array.from({ length: PAUSED_DAEMONS }, openSandbox));
  const rested = (measure: () => Promise<number>) => (): Promise<number> => sleep(1000).then(measure);
  try {
    for (const home of homes) await firstByte(casIn(home));
    await sleep(60_000);
    const waiting = homes.map(casIn);
    const { aichat } = peers;
    const contenders = {
      node: rested(nodeFloor),
      cas: rested(() => firstByte(waiting.pop() ?? cas)),
      ...(aichat && { aichat: rested(() => firstByte(aichat)) }),
    };
    return withRatios(await race<string>(PAUSED_DAEMONS, contenders));
  } finally {
    await Promise.all(homes.map((home) => home.close()));
  }
}

async function nodeFloor(): Promise<number> {
  return (await timeCommand(bareNode())).endMs;
}

try {
  for (const invocation of [cas, ...Object.values(peers)]) await firstByte(invocation);
  const rows: string[][] = [];
  for (const roundTripMs of [0, 50, 100]) {
    provider.roundTripMs = roundTripMs;
    rows.push([`First byte, ${roundTripMs} ms round trip`, ...(await compare(31, firstByte))]);
    if (roundTripMs > 0) rows.push(["The same after a minute's pause", ...(await afterPause())]);
  }
  provider.roundTripMs = 0;
  chunks = LONG;
  rows.push(['200 KB in 50,000 chunks, to the end', ...(await compare(5, wholeReply))]);
  chunks = SHORT;
  printTable('Beside the peers, in ms', ['', '`node -e 0`', 'CAS', ...Object.keys(peers)], rows);

  const installed = { ...cas, program: asInstalled(sandbox) };
  const own = await race(61, {
    '`node -e 0`': nodeFloor,
    'First byte, daemon running': () => firstByte(cas),
    'The same, installed': () => firstByte(installed),
  });
  const cold: number[] = [];
  for (let round = 0; round < 9; round++) {
    await sandbox.out(['daemon', 'stop']);
    await sleep(50);
    cold.push(await firstByte(cas));
  }
  printTable(
    'CAS alone, in ms',
    ['', 'ms'],
    [...Object.entries(own), ['First byte, daemon not running', median(cold)]],
  );
} finally {
  await sandbox.close();
  await provider.close();
}
