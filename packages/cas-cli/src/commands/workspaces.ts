import { badgeOf } from '@cas/protocol';
import type { Command } from 'commander';
import { defineReport, type JsonOption, versionNumber, wholeNumber, withClient } from '../command.ts';
import { printContent, printJson, printTable, status } from '../output.ts';

export function addWorkspaceCommands(program: Command): void {
  defineReport(program, 'ls', 'List open workspaces, newest first', ['cas ls', 'cas ls --all --json'])
    .option('-a, --all', 'include closed ones')
    .option('-s, --session <session>', 'only those of this session')
    .action(
      withClient(async (client, options: JsonOption & { all?: boolean; session?: string }) => {
        const workspaces = await client.call('workspace/list', { session: options.session, closed: options.all });
        printTable(options, workspaces, 'No open workspaces. Try: cas run "write a project proposal"', (workspace) => [
          workspace.id,
          badgeOf(workspace.type),
          `v${workspace.version}`,
          `${workspace.title}${workspace.closed ? ' (closed)' : ''}`,
        ]);
      }),
    );

  defineReport(program, 'cat [workspace]', "Print a workspace's content", ['cas cat proposal', 'cas cat --at 1'])
    .option('--at <version>', 'print this version', versionNumber)
    .action(
      withClient(async (client, name: string | undefined, options: JsonOption & { at?: number }) => {
        const workspace = await client.call('workspace/get', { workspace: name, at: options.at });
        if (options.json) printJson(workspace);
        else await printContent(workspace.content, workspace);
      }),
    );

  defineReport(program, 'search <words...>', 'Find workspaces and messages that hold all the words', [
    'cas search budget 2027',
    'cas search -- --verbose',
  ])
    .option('--limit <count>', 'the most results to show', wholeNumber, 50)
    .action(
      withClient(async (client, words: string[], options: JsonOption & { limit: number }) => {
        const hits = await client.call('search', { words: words.join(' '), limit: options.limit + 1 });
        printTable(options, hits.slice(0, options.limit), 'Nothing matches.', (hit) => [
          hit.workspace ?? hit.session,
          hit.workspace ? 'workspace' : 'session',
          `${hit.title}: ${hit.snippet}`,
        ]);
        if (hits.length > options.limit) status('There are more. Add a word, or raise --limit.');
      }),
    );
}
