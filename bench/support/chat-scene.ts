import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Client } from '@cas/protocol';
import type { Sandbox } from '../../tests/support/cas.ts';
import { nodeProgram, writeServers } from '../../tests/support/mcp-servers.ts';
import { turn } from './daemon.ts';
import { KB, prose, words } from './text.ts';

/** What is left out is small. */
export interface Sizes {
  body?: () => string;
  file?: string;
  versions?: number;
  tabs?: number;
  tools?: number;
  messages?: number;
}

export interface ChatScene {
  cas: Sandbox;
  client: Client;
  session: string;
  workspace: string;
  text: string;
}

/** A session whose active tab is a linked file, which starts with a list item and ends with a needle. The next tab is a server. */
export async function setScene(cas: Sandbox, sizes: Sizes): Promise<ChatScene> {
  const { body = () => prose(7 * KB), file = 'subject.md', versions = 5, tabs = 3, tools = 5, messages = 60 } = sizes;
  const text = `- [ ] Opening\n\n${body()}\n\nNeedle\n`;
  writeFileSync(join(cas.cwd, file), text);
  writeServers(cas, { records: nodeProgram(join(import.meta.dirname, 'many-tools.mjs'), `${tools}`) });

  const client = await cas.connect();
  const { session } = await client.call('workspace/create', { title: 'Notes', content: prose(KB) });
  for (let said = 0; said < messages; said += 2) await turn(client, { session, message: `/help ${said}` });
  await turn(client, { session, message: `/open ${file}` });
  const { id: workspace } = await client.call('workspace/find', {});
  await turn(client, { session, message: '/ingest records' });
  for (let tab = 3; tab < tabs; tab++)
    await client.call('workspace/create', { session, title: words(3), content: prose(20 * KB) });
  for (let version = 2; version <= versions; version++)
    await client.call('workspace/put', { workspace, content: `${text}Revision ${version}\n` });
  return { cas, client, session, workspace, text };
}
