// `cas code` against a real daemon: its first request, its tools and its history, while another client is served.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Client } from '@cas/protocol';
import type { Sandbox } from '../tests/support/cas.ts';
import { calling } from '../tests/support/project.ts';
import { withLargeFile, withManyFiles, withRounds } from './support/coding-scenes.ts';
import { compare, type Scene } from './support/compare.ts';
import { inSandbox, startBystander, turn } from './support/daemon.ts';
import { elapsed, median, printTable, runParts } from './support/measure.ts';
import { fillProject, ripgrep, SEARCHES } from './support/project.ts';
import { PROJECTS, TEXTS } from './support/samples.ts';

const ROUNDS = 15;
const CROWD = 100_000;

/** From the model's call to the arrival of its result, so with all that the daemon does in between. */
async function throughDaemon(cas: Sandbox, client: Client, command: string): Promise<number> {
  const arrivals: number[] = [];
  cas.provider.respond(() => (arrivals.push(performance.now()) === 1 ? calling(['opfs_shell', { command }]) : 'Done.'));
  await turn(client, { message: 'search', project: '.' });
  if (!cas.provider.requests.at(-1)?.messages.at(-1)?.content.includes('.ts'))
    throw new Error(`${command} found nothing.`);
  const [asked = 0, answered = 0] = arrivals;
  return answered - asked;
}

async function timeFirstRequests(cas: Sandbox): Promise<void> {
  const rows = [];
  for (const name of ['openai', 'responses', 'anthropic', 'ollama'] as const) {
    cas.provider.reply('Done.');
    await cas.out(['code', 'add a --verbose flag'], { env: cas.provider.envFor(name) });
    rows.push([name, Buffer.byteLength(JSON.stringify(cas.provider.requests.at(-1)?.body))]);
  }
  printTable('The first request', ['Format', 'Bytes'], rows);
}

async function timeSearches(cas: Sandbox, client: Client): Promise<void> {
  const watch = await startBystander(cas);
  const rows = [];
  for (const [command, args] of SEARCHES) {
    const [ours, theirs, waits]: [number[], number[], number[]] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      const meanwhile = await watch(async () => ours.push(await throughDaemon(cas, client, command)));
      waits.push(Math.max(...meanwhile.map(({ ms }) => ms)));
      theirs.push(await elapsed(() => ripgrep(cas.cwd, args)));
    }
    const ratio = (median(ours) / median(theirs)).toFixed(2);
    rows.push([`\`${command}\``, median(ours), median(theirs), ratio, median(waits), Math.max(...waits)]);
  }
  const head = ['Command', 'CAS ms', 'ripgrep ms', 'Ratio', "Another client's longest wait, median ms", 'and at worst'];
  printTable('A search of 5,000 files', head, rows);
}

async function timeFirstUses(cas: Sandbox, client: Client): Promise<void> {
  const firstSearch = await throughDaemon(cas, client, 'rg rareMarker');
  const path = join(cas.folder, 'crowded');
  mkdirSync(path);
  for (let file = 0; file < CROWD; file++) writeFileSync(join(path, `file${file}`), '');
  printTable(
    'First uses',
    ['', 'ms'],
    [
      ["The first search, which starts the shell's thread", firstSearch],
      ['Opening a folder of 100,000 files', await elapsed(() => client.call('workspace/open', { path }))],
    ],
  );
}

function scenes<Input>(inputs: Record<string, Input>, sceneOf: (input: Input) => Scene): Record<string, Scene> {
  return Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, sceneOf(input)]));
}

await runParts({
  search: () =>
    inSandbox(async (cas) => {
      const client = await cas.connect();
      fillProject(cas.cwd);
      await timeFirstRequests(cas);
      await timeFirstUses(cas, client);
      await timeSearches(cas, client);
    }),
  file: () => compare('One file', scenes(TEXTS, withLargeFile)),
  project: () => compare('Many files', scenes(PROJECTS, withManyFiles)),
  rounds: () => compare('A long history', scenes({ '9 rounds': 9, '90 rounds': 90, '900 rounds': 900 }, withRounds)),
});
