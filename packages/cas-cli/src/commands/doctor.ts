import { setTimeout as sleep } from 'node:timers/promises';
import {
  CasError,
  type Check,
  type Client,
  type ConnectOptions,
  connect,
  ERRORS,
  failedCheck,
  locateDaemon,
  toFailure,
} from '@cas/protocol';
import type { Command } from 'commander';
import { connectOptions, defineReport, type JsonOption } from '../command.ts';
import { printResult } from '../output.ts';

const LEAST_NODE = 26;
const ANSWER_SECONDS = 15;
const MARKS: Record<Check['status'], string> = { ok: 'ok  ', warning: 'warn', failed: 'FAIL' };

function checkNode(): Check {
  const detail = `${process.version} at ${process.execPath}`;
  const recent = Number.parseInt(process.versions.node, 10) >= LEAST_NODE;
  const fix = recent ? null : `Install Node.js ${LEAST_NODE} or later, from https://nodejs.org`;
  return { name: 'node', status: recent ? 'ok' : 'failed', detail, fix };
}

async function connectInTime(options: ConnectOptions): Promise<Client> {
  const silence = `The daemon has not answered in ${ANSWER_SECONDS} s. End the process that \`cas daemon logs\` names.`;
  const late = sleep(ANSWER_SECONDS * 1000, new CasError('failed', silence), { ref: false });
  const outcome = await Promise.race([connect(options), late]);
  if (outcome instanceof Error) throw outcome;
  return outcome;
}

async function checkDaemon(connecting: Promise<Client>): Promise<Check> {
  try {
    const { version, pid, systemd } = await (await connecting).call('daemon/status', {});
    return {
      name: 'daemon',
      status: 'ok',
      detail: `casd ${version}, pid ${pid}${systemd ? ', under systemd' : ''}`,
      fix: null,
    };
  } catch (error) {
    return failedCheck('daemon', toFailure(error).message);
  }
}

/** A private daemon needs neither the socket nor the database, so it can report on both. */
async function examine(options: ConnectOptions): Promise<Check[]> {
  const usual = connectInTime(options);
  const daemon = await checkDaemon(usual);
  const second = await connectInTime({ memory: true }).catch(() => undefined);
  if (!second) return [checkNode(), daemon];
  const database = await second.call('doctor/database', { path: locateDaemon(process.env, options.db).database });
  const others = await (await usual.catch(() => second)).call('doctor/check', {});
  return [checkNode(), daemon, database, ...others];
}

function describeCheck({ name, status, detail, fix }: Check): string {
  return `${MARKS[status]}  ${name.padEnd(8)}  ${detail}${fix ? `\n${' '.repeat(16)}${fix}` : ''}`;
}

export function addDoctorCommand(program: Command): void {
  defineReport(program, 'doctor', 'Check the set-up, and say how to fix each fault. Exits 1 if there is one', [
    'cas doctor',
    'CAS_PROVIDER=groq cas doctor',
  ]).action(async (options: JsonOption, command: Command) => {
    const checks = await examine(connectOptions(command));
    printResult(options, checks, checks.map(describeCheck).join('\n'));
    const code = checks.some(({ status }) => status === 'failed') ? ERRORS.failed.exitCode : 0;
    // A connection to a daemon that never answers would keep this process for ever.
    process.stdout.write('', () => process.exit(code));
  });
}
