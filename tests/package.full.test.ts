import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { ROOT, type Sandbox } from './support/cas.ts';
import { networkEnv } from './support/network.ts';
import { test } from './support/test.ts';

const SCRIPT = `import { connect } from 'cas';
const client = await connect();
const [first] = await client.call('workspace/list', {});
console.log(first?.title.toUpperCase());
client.close();
`;

async function run(cas: Sandbox, [program, ...args]: string[], cwd = cas.cwd): Promise<string> {
  const { code, stdout, stderr } = await cas.spawn(program, args, { cwd }).done;
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

function prepareNpm(cas: Sandbox): void {
  Object.assign(cas.env, networkEnv(), { npm_config_prefer_offline: 'true' });
}

async function doTheMainJob(cas: Sandbox, bin: string): Promise<void> {
  cas.provider.reply('# Proposal\n');
  expect(await run(cas, [join(bin, 'cas'), 'run', 'write a project proposal'])).toBe('# Proposal\n');
  expect(await run(cas, [join(bin, 'casd'), '--version'])).toBe(`${manifest.version}\n`);
  expect(await run(cas, [join(bin, 'cas'), 'completion', 'bash'])).toContain('complete -F');
  await run(cas, [join(bin, 'cas'), 'daemon', 'install']);
}

test('the packed package gives the commands and a typed client', async ({ cas }) => {
  prepareNpm(cas);
  await run(cas, ['npm', 'pack', '--pack-destination', cas.folder], ROOT);
  writeFileSync(join(cas.cwd, 'package.json'), '{"type":"module"}');
  await run(cas, ['npm', 'install', join(cas.folder, `cas-${manifest.version}.tgz`)]);
  expect(existsSync(join(cas.cwd, 'node_modules/cas/scripts'))).toBe(false);
  await doTheMainJob(cas, join(cas.cwd, 'node_modules/.bin'));

  writeFileSync(join(cas.cwd, 'script.js'), SCRIPT);
  expect(await run(cas, ['node', 'script.js'])).toBe('PROJECT PROPOSAL\n');
  writeFileSync(join(cas.cwd, 'typed.ts'), `${SCRIPT}// @ts-expect-error\nfirst?.nonsense;`);
  const types = ['--typeRoots', join(ROOT, 'node_modules/@types'), '--types', 'node'];
  await run(cas, [
    join(ROOT, 'node_modules/.bin/tsc'),
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    ...types,
    'typed.ts',
  ]);
});

test('a git URL builds and installs it', { timeout: 600_000 }, async ({ cas }) => {
  prepareNpm(cas);
  const [repository, prefix] = [join(cas.folder, 'repository'), join(cas.folder, 'prefix')];
  cpSync(ROOT, repository, {
    recursive: true,
    filter: (path) => !['node_modules', 'dist', '.git'].includes(basename(path)),
  });
  const commit = 'git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm Copy';
  await run(cas, ['sh', '-c', commit], repository);
  mkdirSync(prefix);
  // Given the URL itself, a global install makes npm build the package in the folder that it is installing to.
  const tarball = (await run(cas, ['npm', 'pack', '--silent', `git+file://${repository}`])).trim();
  await run(cas, ['npm', 'install', '--global', '--prefix', prefix, tarball]);
  await doTheMainJob(cas, join(prefix, 'bin'));
});
