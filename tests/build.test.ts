import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { rehearse } from '../scripts/build/rehearsal.ts';
import { ROOT } from './support/cas.ts';
import { test } from './support/test.ts';

// A build goes on without a word when its rehearsal fails, and the programs only start more slowly.
test('the rehearsal gets through, and leaves bytecode that V8 accepts', async ({ cas }) => {
  const dist = join(cas.folder, 'dist');
  cpSync(join(ROOT, 'dist'), dist, { recursive: true, filter: (path) => !path.endsWith('.cache') });
  symlinkSync(join(ROOT, 'node_modules'), join(cas.folder, 'node_modules'));
  expect(await rehearse(dist)).toBe(true);
  for (const name of ['cli.cjs', 'tui.cjs', 'daemon.cjs']) {
    const script = `new vm.Script(fs.readFileSync('${name}', 'utf8'), { cachedData: fs.readFileSync('${name}.cache') })`;
    const { stdout } = await cas.spawn(process.execPath, ['-p', `${script}.cachedDataRejected`], { cwd: dist }).done;
    expect(stdout, name).toBe('false\n');
  }
});
