// `cas chat` on a real pseudo-terminal, which `script` provides: first paint, key to paint, memory and idle CPU.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openSandbox, ROOT, type RunOptions, type Sandbox } from '../tests/support/cas.ts';
import { asInstalled, inSandbox, turn } from './support/daemon.ts';
import { startDistantProvider } from './support/distant-provider.ts';
import { type Invocation, percentile, printTable, race, runParts } from './support/measure.ts';
import { installedPeers } from './support/peers.ts';
import { cpuMs, megabytes } from './support/process.ts';
import { Pty, shows, textOf } from './support/pty.ts';
import { fill, KB } from './support/text.ts';

const CAS = join(ROOT, 'cas');
const HINT = 'F1 help';
const STREAMED = 500 * KB;
const cas = await openSandbox();

async function firstPaint(command: string, sign = HINT, options: RunOptions = {}, sandbox = cas): Promise<number> {
  const pty = await Pty.open(sandbox, command, options);
  const time = await pty.time('\r', shows(sign));
  await pty.end();
  return time;
}

async function withNoDaemon(sandbox: Sandbox): Promise<number> {
  const time = await firstPaint(`"${CAS}" chat`, HINT, {}, sandbox);
  await sandbox.killDaemon('SIGTERM');
  return time;
}

/** It gets none of CAS's variables, and an empty folder, in which it asks no question first. */
function crushPaint({ program, env }: Invocation): Promise<number> {
  const unset = Object.fromEntries(Object.keys(cas.env).map((name) => [name, undefined]));
  return firstPaint(`"${program}"`, 'ctrl+p commands', { env: { ...unset, ...env } });
}

async function starting(spare: Sandbox): Promise<void> {
  const provider = await startDistantProvider(cas.folder);
  const { crush } = installedPeers(cas.folder, provider, '');
  const client = await cas.connect();
  const small = (await client.call('workspace/create', { title: 'Notes', content: '# Notes\n\nSome **text**.\n' }))
    .session;
  const large = (await client.call('workspace/create', { title: 'Log', content: '# Log\n' })).session;
  for (let count = 0; count < 10_000; count += 2) {
    await turn(client, { message: '/help', session: large });
  }
  const installed = asInstalled(cas);
  const times = await race<string>(41, {
    '`node -e 0`': () => firstPaint(`sh -c '"${process.execPath}" -e 0; echo over; exec sleep 9'`, 'over'),
    'A short session': () => firstPaint(`"${CAS}" chat -s ${small}`),
    'The same, installed': () => firstPaint(`"${installed}" chat -s ${small}`),
    '10,000 messages': () => firstPaint(`"${CAS}" chat -s ${large}`),
    'With the daemon not running': () => withNoDaemon(spare),
    ...(crush && { crush: () => crushPaint(crush) }),
  }).finally(() => provider.close());
  const floor = times['`node -e 0`'] ?? 0;
  printTable(
    'First paint',
    ['', 'ms', 'Times Node'],
    Object.entries(times).map(([name, ms]) => [name, ms, ms / floor]),
  );
}

async function typingWhileStreaming(
  name: string,
  message: string,
  unit: (count: number) => string,
): Promise<(string | number)[]> {
  const text = fill(STREAMED, (count) => unit(count % 997));
  cas.provider.reply({ chunks: text.match(/.{1,400}/gsu) ?? [], intervalMs: 5 });
  const pty = await Pty.open(cas, `"${CAS}" chat --new`);
  await pty.time('\r', shows(HINT));
  await pty.time(`${message}\r`, shows('writing'));
  const waits: number[] = [];
  const costs: number[] = [];
  for (let key = 0; !textOf(pty.screen).includes('Created'); key++) {
    // Each letter is one that is nowhere else on screen.
    const letter = String.fromCharCode(0x410 + (key % 32));
    const spent = cpuMs(pty.pid);
    waits.push(await pty.time(`\x7f${letter}`, shows(letter)));
    costs.push(cpuMs(pty.pid) - spent);
    await sleep(15);
  }
  await sleep(2000);
  const before = cpuMs(pty.pid);
  await sleep(3000);
  const row = [
    name,
    waits.length,
    percentile(waits, 0.5),
    percentile(waits, 0.99),
    percentile(costs, 0.99),
    megabytes(pty.pid, 'peak'),
    cpuMs(pty.pid) - before,
  ];
  await pty.end();
  return row;
}

async function streaming(): Promise<void> {
  const prose = (n: number): string =>
    `## Part ${n}\n\n${`Some **bold** words, \`code\` and a [link](notes/${n}). `.repeat(6)}\n\n- one\n- two\n\n| a | b |\n|---|---|\n| ${n} | 植樹 |\n\n`;
  const code = (n: number): string =>
    `def step_${n}(items: list[int]) -> int:\n    """Adds them up."""\n    return sum(x * ${n} for x in items)  # plain\n\n`;
  printTable(
    'Typing while half a megabyte streams in',
    ['', 'Keys', 'Key to paint, p50 ms', 'p99 ms', 'Its own CPU, p99 ms', 'Peak MB', 'CPU ms in 3 idle s'],
    [
      await typingWhileStreaming('Markdown', 'write a report', prose),
      await typingWhileStreaming('Python', 'create a python script', code),
      await typingWhileStreaming('One line', 'write a report', (n) => `word${n} `),
    ],
  );
}

await runParts({ start: () => inSandbox(starting), streams: streaming }).finally(() => cas.close());
