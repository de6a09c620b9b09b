import { once } from 'node:events';
import { chmodSync, rmSync, statSync, watch } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';

const BACKLOG = 1024;
/** A client that has said all that it had to may still be reading. */
const OPTIONS = { allowHalfOpen: true };

/**
 * The caller holds the database's lock, so a socket file that is already there is stale. A socket that comes
 * as a descriptor is systemd's, and its file is neither made nor removed here.
 */
export async function listen(path: string, fd: number | undefined, serve: (socket: Socket) => void): Promise<Server> {
  if (fd !== undefined) return createServer(OPTIONS, serve).listen({ fd, backlog: BACKLOG });
  rmSync(path, { force: true });
  const server = createServer(OPTIONS, serve).listen({ path, backlog: BACKLOG });
  await once(server, 'listening');
  chmodSync(path, 0o600);
  return server;
}

/** A daemon whose socket or lock was deleted can no longer be reached, or is no longer the only one. */
export function whenRemoved(path: string, react: () => void): void {
  const { ino } = statSync(path);
  try {
    watch(path, { persistent: false }, () => {
      if (statSync(path, { throwIfNoEntry: false })?.ino !== ino) react();
    });
  } catch {
    // The system is out of watches. The daemon works without this one.
  }
}
