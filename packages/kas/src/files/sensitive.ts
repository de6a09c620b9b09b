import type { FileChange } from './types.ts';

/** Names of files, and of folders, that likely hold credentials. `*` is the only wildcard. */
export const SECRET_NAMES: readonly string[] = [
  ...['.env', '.env.*', '*.env', '.envrc', '.dev.vars', '*.tfvars', '*.tfstate', '*.tfstate.backup'],
  ...['*.pem', '*.key', '*.p8', '*.p12', '*.pfx', '*.ppk', '*.jks', '*.keystore', '*.kdbx'],
  ...['id_rsa*', 'id_dsa*', 'id_ecdsa*', 'id_ed25519*', '*_rsa', '*_ecdsa', '*_ed25519', '*_key'],
  ...['.ssh', '.aws', '.gnupg', '.kube', '.cas'],
  ...['.netrc', '.npmrc', '.pypirc', '.pgpass', '.htpasswd', '.git-credentials'],
  ...['credentials.json', 'secrets.json', 'secrets.yaml', 'secrets.yml', 'secrets.toml'],
];

const alternatives = SECRET_NAMES.map((name) => name.replaceAll('.', '\\.').replaceAll('*', '[^/]*'));
const SECRET_PATH = new RegExp(`(^|/)(${alternatives.join('|')}|\\.git/config)(/|$)`, 'i');
const TEMPLATE_NAME = /(^|\/)\.env\.(example|sample|template)$/i;
export const PRIVATE_KEY = /^\s*-----BEGIN [A-Z ]*PRIVATE KEY|"private_key": *"-----BEGIN/;
/** No key is larger, so a search for keys need not open what is. */
export const MAX_KEY_BYTES = 64 * 1024;
const KEY_SEARCH_BYTES = 512;
const decoder = new TextDecoder();

/** Judges by the path, and by how the file begins if its bytes are at hand. */
export function isSecret(path: string, bytes?: Uint8Array): boolean {
  if (SECRET_PATH.test(path.replace(TEMPLATE_NAME, ''))) return true;
  return bytes !== undefined && PRIVATE_KEY.test(decoder.decode(bytes.subarray(0, KEY_SEARCH_BYTES)));
}

/** Those of the changes whose content should be copied nowhere. */
export function secretChanges(changes: readonly FileChange[]): FileChange[] {
  const secrets = changes.filter(
    ({ path, before, after }) => isSecret(path, before?.bytes) || isSecret(path, after?.bytes),
  );
  // Any new file may be where a deleted secret went, and the other way round.
  const [went, came] = [secrets.some(({ after }) => !after), secrets.some(({ before }) => !before)];
  const known = new Set(secrets);
  return changes.filter((change) => known.has(change) || (went && !change.before) || (came && !change.after));
}

export function isInGit(path: string): boolean {
  return /(^|\/)\.git(\/|$)/i.test(path);
}

/** Whether the shell, which cannot ask, must keep away from a path. */
export function isGuarded(path: string, bytes?: Uint8Array): boolean {
  return isInGit(path) || isSecret(path, bytes);
}
