import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from './support/cas.ts';
import { startEverything } from './support/everything.ts';
import {
  act,
  CONFORMANCE,
  calls,
  EVERYTHING,
  FREELY,
  nodeProgram,
  ON_LOOPBACK,
  writeServers,
} from './support/mcp-servers.ts';
import { test } from './support/test.ts';

const SCENARIOS =
  execFileSync(process.execPath, [CONFORMANCE, 'list', '--client'], { encoding: 'utf8' }).match(/(?<=- )\S+/g) ?? [];
/** CAS does not offer to fill in a server's forms, or to log in through a company's identity provider. */
const UNSUPPORTED = ['elicitation-sep1034-client-defaults', 'auth/cross-app-access-complete-flow'];

test.for(SCENARIOS)('conformance: %s', async (scenario, { cas }) => {
  const client = 'node --import tsx tests/support/conformance-client.ts';
  const args = [CONFORMANCE, 'client', '--command', client, '--scenario', scenario, '--timeout', '120000'];
  const { stderr } = await cas.spawn(process.execPath, [...ON_LOOPBACK, ...args], { cwd: ROOT }).done;
  expect(stderr).toContain(UNSUPPORTED.includes(scenario) ? 'OVERALL: FAILED' : 'OVERALL: PASSED');
});

test('the manual gives the count that passes', () => {
  const count = `${SCENARIOS.length - UNSUPPORTED.length} of the ${SCENARIOS.length}`;
  expect(readFileSync(join(ROOT, 'docs/mcp.md'), 'utf8')).toContain(count);
});

test.for(['streamableHttp', 'sse'] as const)(
  'a server on %s is killed in a call, and comes back',
  async (transport, { cas }) => {
    const server = await startEverything(transport);
    await cas.out(['run', `ingest ${server.url}`]);
    cas.provider.reply(calls('trigger-long-running-operation', { duration: 600, steps: 3000 }));
    const run = cas.start(act('take your time', '--events', ...FREELY));
    await expect.poll(() => run.stdout).toContain('of 3000');
    await server.stop();
    expect(await run.done).toMatchObject({ code: 1, stderr: expect.stringMatching(/dropped.*not repeated/s) });
    expect((await cas.json(['cat'])).disconnected).toBe(true);

    await startEverything(transport, server.port);
    cas.provider.reply(calls('echo', { message: 'again' }), 'Done.');
    await cas.out(act('echo', ...FREELY));
    expect(await cas.out(['cat'])).toContain('Echo: again');
  },
);

test('a tool that runs only as a task gives its result', async ({ cas }) => {
  writeServers(cas, { everything: nodeProgram(EVERYTHING, 'stdio') });
  await cas.out(['run', 'ingest everything']);
  cas.provider.reply(calls('simulate-research-query', { topic: 'moss' }), 'Done.');
  await cas.out(act('research moss', ...FREELY));
  expect(await cas.out(['cat'])).toContain('Research Report: moss');
});
