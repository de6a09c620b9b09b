import { fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Client, Params, TurnResult } from '@cas/protocol';
import { openSandbox, ROOT, type Sandbox } from '../../tests/support/cas.ts';
import type { Wait } from './bystander.ts';
import { timeCommand } from './measure.ts';

export async function inSandbox<T>(work: (cas: Sandbox) => Promise<T>): Promise<T> {
  const cas = await openSandbox();
  return work(cas).finally(() => cas.close());
}

/** The command as a package has it, with no sources beside it to check for changes. */
export function asInstalled({ folder }: Sandbox): string {
  symlinkSync(join(ROOT, 'dist'), join(folder, 'dist'));
  copyFileSync(join(ROOT, 'cas'), join(folder, 'cas'));
  return join(folder, 'cas');
}

export async function pidOf(client: Client): Promise<number> {
  return (await client.call('daemon/status', {})).pid;
}

/** A whole turn, which has to succeed. */
export async function turn(client: Client, request: Params<'turn/start'>): Promise<TurnResult> {
  const { id } = await client.call('turn/start', request);
  const result = await client.call('turn/wait', { turn: id });
  if (result.error) throw new Error(result.error.message);
  return result;
}

export async function timeCas({ env, cwd }: Sandbox, args: string[]): Promise<number> {
  return (await timeCommand({ program: join(ROOT, 'cas'), args, env, cwd })).endMs;
}

/** Runs `work`, and gives the waits of a second client meanwhile. */
export type Watch = (work: () => Promise<unknown>) => Promise<Wait[]>;

/** The second client has a process of its own, so that the benchmark's work is not charged to it. It ends with the daemon. */
export async function startBystander({ env, cwd }: Sandbox): Promise<Watch> {
  const child = fork(join(import.meta.dirname, 'bystander.ts'), [JSON.stringify({ env, cwd })]);
  await once(child, 'message');
  const tell = async (isWatching: boolean): Promise<Wait[]> => {
    child.send(isWatching);
    return (await once(child, 'message'))[0];
  };
  return async (work) => {
    await tell(true);
    await work();
    return tell(false);
  };
}
