import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A certificate for 127.0.0.1, and the file of the authority that signed it. */
export function makeCertificates(folder: string): { key: string; cert: string; authority: string } {
  const request = (name: string, ...more: string[]): void => {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${name}.key`];
    const args = ['req', '-x509', ...key, '-out', `${name}.pem`, '-subj', `/CN=${name}`, ...more];
    execFileSync('openssl', args, { cwd: folder, stdio: 'ignore' });
  };
  request('authority', '-addext', 'keyUsage=keyCertSign');
  const extensions = ['subjectAltName=IP:127.0.0.1', 'basicConstraints=CA:FALSE'].flatMap((text) => ['-addext', text]);
  request('server', '-CA', 'authority.pem', '-CAkey', 'authority.key', ...extensions);
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  return { key: read('server.key'), cert: read('server.pem'), authority: join(folder, 'authority.pem') };
}
