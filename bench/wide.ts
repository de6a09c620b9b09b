// Commands and calls on a small input and on very large ones, with the longest that a second client waits meanwhile.
import { once } from 'node:events';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { calls, nodeProgram, writeServers } from '../tests/support/mcp-servers.ts';
import { commands, compare, type Scene } from './support/compare.ts';
import { turn } from './support/daemon.ts';
import { runParts } from './support/measure.ts';
import { FEE, NEW_FEE, withFee } from './support/samples.ts';
import { chinese, fill, KB, MB, prose, words } from './support/text.ts';

const SIZE = "cas.command('size', 'Count characters', () => String(cas.active().content.length));";

function withText(make: () => string): Scene {
  return async (cas, client) => {
    const body = make();
    const text = withFee(body);
    const revised = `First. ${text.slice(0, text.length / 2)} Middle. ${text.slice(text.length / 2)}`;
    writeFileSync(join(cas.cwd, 'linked.md'), text);
    return {
      '`cas new`': () => cas.out(['new', 'Subject'], { input: text }),
      ...commands(cas, 'cat', 'search fee', 'search dollars.'),
      '`cas put`, two changes': () => cas.out(['put'], { input: revised }),
      '`workspace/put`, merged': () => client.call('workspace/put', { content: `${text}Last.\n`, base: 1 }),
      '`workspace/find`': () => client.call('workspace/find', {}),
      '`session/attach`': () => client.call('session/attach', {}),
      ...commands(cas, 'diff --from 1', 'cat --at 2', 'undo', 'redo', 'restore --at 1'),
      '`cas run`, an edit': () => {
        cas.provider.reply(`## Costs\n\n${NEW_FEE}`);
        return cas.out(['run', '-c', '-m', 'gpt-4.1', 'raise the fee in the Costs section']);
      },
      '`cas run`, a question': () => {
        cas.provider.reply('55 dollars.');
        return cas.out(['run', '-c', '--ask', 'how are you?']);
      },
      ...commands(cas, 'export', 'export --html', 'rename Renamed', 'close', 'reopen', 'rm -y', 'open linked.md'),
      '`cas put`, all new': () => cas.out(['put'], { input: body.replaceAll('e', 'a').replaceAll('。', '！') }),
      ...commands(cas, 'diff', 'save', 'backup'),
      '`cas save --merge`': () => {
        appendFileSync(join(cas.cwd, 'linked.md'), 'Added on disk.\n');
        return cas.out(['save', '--merge']);
      },
      '`turn/start`, with the text as its message': async () => {
        cas.provider.respond(() => 'Noted.');
        await client.call('turn/wait', { turn: (await client.call('turn/start', { message: text, ask: true })).id });
      },
      '`cas run`, with piped text': () => {
        cas.provider.reply(`## Costs\n\n${NEW_FEE}`);
        return cas.out(['run', '-m', 'gpt-4.1', 'raise the fee in the Costs section'], { input: text });
      },
    };
  };
}

/** The less common things to do with a text. */
function withChores(make: () => string): Scene {
  return async (cas, client) => {
    const text = withFee(make());
    mkdirSync(join(cas.home, 'plugins'), { recursive: true });
    writeFileSync(join(cas.home, 'plugins/size.js'), SIZE);
    await client.call('workspace/create', { title: 'Subject', content: text });
    const edit = { message: 'raise the fee in the Costs section', latest: true, model: 'gpt-4.1' };
    return {
      '`cas edit`': () => cas.out(['edit'], { env: { EDITOR: 'sed -i 1s/^/Edited./' } }),
      '`cas run`, a question about it': () => {
        cas.provider.reply('40 dollars.');
        return cas.out(['run', '-c', '--ask', 'what is the fee?']);
      },
      'An edit, and `cas cancel`': async () => {
        const chunks = [`## Costs\n\n${NEW_FEE}`, ''];
        cas.provider.reply({ chunks, hold: { after: 1, until: new Promise(() => {}) } });
        const writing = new Promise((resolve) => client.onEvent(({ type }) => type === 'delta' && resolve(type)));
        await client.call('turn/start', { ...edit, follow: true });
        await writing;
        await cas.out(['cancel']);
      },
      ...commands(
        cas,
        'accept',
        'run -c /undo',
        'attach',
        'run -c /size',
        'set --type list',
        'log',
        'rpc workspace/get {}',
      ),
      '`cas new`, a program': () => cas.out(['new', 'echo.js'], { input: `console.log(${JSON.stringify(text)});` }),
      ...commands(cas, 'exec', 'run -c /run'),
    };
  };
}

function withHistory(versions: number): Scene {
  return async (cas, client) => {
    const lines = prose(20 * KB).split('\n');
    const { id: workspace } = await client.call('workspace/create', { title: 'Diary', content: lines.join('\n') });
    for (let version = 2; version <= versions; version++) {
      lines[(version * 37) % lines.length] = words(12);
      await client.call('workspace/put', { workspace, content: lines.join('\n') });
    }
    return commands(cas, 'log', 'cat --at 4', 'diff', 'diff --from 1', 'undo', 'redo', 'restore --at 2', 'rm -y');
  };
}

function withTabs(tabs: number): Scene {
  return async (cas, client) => {
    const { session } = await client.call('workspace/create', { title: 'Needle', content: FEE });
    for (let tab = 1; tab < tabs; tab++)
      await client.call('workspace/create', { session, title: words(3), content: prose(20 * KB) });
    cas.provider.respond(() => 'All is well.');
    return {
      '`session/attach`': () => client.call('session/attach', { session }),
      '`turn/preview`': () => client.call('turn/preview', { session, message: 'add a summary to the needle' }),
      '`cas run`, a question': () => cas.out(['run', '-c', 'which of my documents mention a fee?']),
      '`cas run`, a create': () => cas.out(['run', '-c', 'write a report']),
      ...commands(cas, 'ls', 'cat needle', 'search budget', 'sessions', 'attach', 'usage', 'approvals', 'runs'),
      ...commands(cas, 'providers', 'plugins', 'profile', 'daemon status', 'completion bash', 'grants', 'config'),
      ...commands(cas, 'config set provider openai', 'setup --json', 'mcp add far -- true', 'mcp rm far'),
      '`cas doctor`': () => cas.json(['doctor']),
      '`cas run`, a combine': () => cas.out(['run', '-c', '/combine the needle and the report']),
      '`cas sessions rename`': () => cas.out(['sessions', 'rename', session, 'Crowd']),
      '`cas sessions rm`': () => cas.out(['sessions', 'rm', '-y', session]),
    };
  };
}

function withTools(tools: number, size: number): Scene {
  return async (cas, client) => {
    const name = `records${tools}`;
    writeServers(cas, { [name]: nodeProgram(join(import.meta.dirname, 'support/many-tools.mjs'), `${tools}`) });
    const call = (size: number): Promise<unknown> => {
      cas.provider.reply(calls('lookup_3', { size }), 'Found.');
      return turn(client, { message: '/act look up department 3', latest: true, autonomy: 'run' });
    };
    return {
      Connect: () => turn(client, { message: `ingest ${name}` }),
      'Call a tool': () => call(90),
      'Call a tool with a result of that size': () => call(size),
      ...commands(cas, 'mcp ls'),
    };
  };
}

function withReply(size: number): Scene {
  return async (cas, client) => {
    const text = prose(size);
    const html = `<title>Long</title>${fill(size * 10, (n) => `<p>${words(40)} <a href="/${n}">more</a></p>`)}`;
    const browse = async (): Promise<void> => {
      const site = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html));
      await once(site.listen(0, '127.0.0.1'), 'listening');
      const message = `browse http://127.0.0.1:${(site.address() as AddressInfo).port}/`;
      await turn(client, { message }).finally(() => site.close());
    };
    cas.provider.respond(() => ({ chunks: text.match(/.{1,16}/gs) ?? [] }));
    return {
      '`cas run`, a create': () => cas.out(['run', 'write a report']),
      '`cas run`, an answer': () => cas.out(['run', '--ask', 'what happened?']),
      'Browse a page of ten times that size': browse,
      'A question about the page': () => {
        cas.provider.respond(() => 'It is about a river.');
        return cas.out(['run', '-c', '/act what does it say about the river?']);
      },
    };
  };
}

function onEachText(sceneOf: (make: () => string) => Scene): Record<string, Scene> {
  return {
    '2 KB': sceneOf(() => prose(2 * KB)),
    '700 KB': sceneOf(() => prose(0.65 * MB)),
    '7 MB': sceneOf(() => prose(6.7 * MB)),
    '7 MB on one line': sceneOf(() => prose(6.7 * MB, ' ')),
    '7 MB of Chinese': sceneOf(() => chinese(7 * MB)),
  };
}

await runParts({
  texts: () => compare('One workspace', onEachText(withText)),
  chores: () => compare('One workspace, further', onEachText(withChores)),
  history: () => compare('A long history', { '5 versions': withHistory(5), '5,000 versions': withHistory(5000) }),
  tabs: () => compare('A crowded session', { '2 tabs': withTabs(2), '200 tabs': withTabs(200) }),
  tools: () =>
    compare('An MCP server', { '5 tools, 1 KB': withTools(5, KB), '500 tools, 7 MB': withTools(500, 7 * MB) }),
  replies: () => compare('What arrives', { '2 KB': withReply(2 * KB), '480 KB': withReply(480 * KB) }),
});
