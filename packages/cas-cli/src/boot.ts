// The entry point of `cas`.
import { existsSync, rmSync } from 'node:fs';
import { runBundle } from '@cas/protocol/bundle-loader';

declare const BUILT_FOR_ABI: string;

/** Libraries import these up front, each costs milliseconds, and most commands never touch them. */
const DEFERRED = /^(?:node:)?(?:assert|crypto|child_process)$/;
const folder = import.meta.dirname;

// The launcher kept this from Node. The daemon and any editor should still get it.
if (process.env.CAS_HELD_CA_CERTS) process.env.NODE_EXTRA_CA_CERTS = process.env.CAS_HELD_CA_CERTS;
delete process.env.CAS_HELD_CA_CERTS;

// The launcher sees changed sources, but only here is a changed Node free to notice.
const bootstrap = `${folder}/../scripts/bootstrap.sh`;
if (process.versions.modules !== BUILT_FOR_ABI && existsSync(bootstrap)) {
  rmSync(`${folder}/.fresh`, { force: true });
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  if (spawnSync('sh', [bootstrap], { stdio: 'inherit' }).status !== 0) process.exit(1);
}

runBundle('./cli.cjs', DEFERRED);
