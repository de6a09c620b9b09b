import { join } from 'node:path';
import { openSandbox } from '../../tests/support/cas.ts';

const PROPOSAL = '# Proposal\n\nPlant **forty** trees.\n\n## Costs\n\n- The fee is 40 dollars.\n';

/** Everyday commands, and what the model answers. */
const SCENES: { args: string[]; reply?: string }[] = [
  { args: ['run', 'write a project proposal'], reply: PROPOSAL },
  { args: ['run', '-c', 'change the fee to 55 dollars'], reply: PROPOSAL.replace('40', '55') },
  { args: ['run', '-c', 'what does it cost?'], reply: 'It costs 55 dollars.' },
  { args: ['ls'] },
  { args: ['cat'] },
];

/** Has the built programs do everyday work, after which they save the bytecode of the functions that it took. */
export async function rehearse(dist: string): Promise<void> {
  const cas = await openSandbox();
  const start = (program: string, args: string[]): ReturnType<typeof cas.spawn> =>
    cas.spawn(process.execPath, [join(dist, program), ...args], { env: { RECORD_CAS_BYTECODE: '1' } });
  try {
    const daemon = start('casd.cjs', []);
    await new Promise((resolve) => daemon.child.stderr?.once('readable', resolve));
    for (const { args, reply } of SCENES) {
      if (reply) cas.provider.reply(reply);
      const { code, stderr } = await start('cas.cjs', args).done;
      if (code !== 0) throw new Error(stderr);
    }
    daemon.child.kill();
    await daemon.done;
  } finally {
    await cas.close();
  }
}
