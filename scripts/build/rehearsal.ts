import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openSandbox, ROOT, type Running, type Sandbox } from '../../tests/support/cas.ts';

const PATIENCE_MS = 20_000;
const RECORDING = { RECORD_CAS_BYTECODE: '1', COLUMNS: '120', LINES: '40' };
const AS_TERMINAL = ['tests/support/as-terminal.cjs', 'scripts/build/keep-flags.cjs'].flatMap((path) => [
  '--require',
  join(ROOT, path),
]);
const CTRL_C = '\x03';
const PROPOSAL = '# Proposal\n\nPlant **forty** trees.\n\n## Costs\n\n- The fee is 40 dollars.\n';

/** Everyday commands, and what the model answers. */
const SCENES: { args: string[]; reply?: string }[] = [
  { args: ['run', 'write a project proposal'], reply: PROPOSAL },
  { args: ['run', '-c', 'change the fee to 55 dollars'], reply: PROPOSAL.replace('40', '55') },
  { args: ['run', '-c', 'what does it cost?'], reply: 'It costs 55 dollars.' },
  { args: ['ls'] },
  { args: ['cat'] },
];

/**
 * Has the built programs do everyday work, after which they save the bytecode of the functions that it took.
 * Says whether that went well: a build may be denied sockets or a temporary folder.
 */
export async function rehearse(dist: string): Promise<boolean> {
  try {
    const cas = await openSandbox();
    return await Promise.race([play(cas, dist), sleep(PATIENCE_MS, false, { ref: false })]).finally(() => cas.close());
  } catch {
    return false;
  }
}

async function play(cas: Sandbox, dist: string): Promise<boolean> {
  const start = (program: string, args: string[]): Running =>
    cas.spawn(process.execPath, [join(dist, program), ...args], { env: RECORDING });
  const daemon = start('casd.cjs', []);
  await new Promise((resolve) => daemon.child.stderr?.once('readable', resolve));
  for (const { args, reply } of SCENES) {
    if (reply) cas.provider.reply(reply);
    if (daemon.child.killed || (await start('cas.cjs', args).done).code !== 0) return false;
  }
  const chat = cas.spawn(process.execPath, [...AS_TERMINAL, join(dist, 'cas.cjs')], { env: RECORDING, input: null });
  chat.child.stdout?.on('data', () => chat.stdout.includes('help') && chat.child.stdin?.write(CTRL_C));
  if ((await chat.done).code !== 0) return false;
  daemon.child.kill();
  return (await daemon.done).code === 0;
}
