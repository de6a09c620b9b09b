import { connect } from '@cas/protocol';
import type { Command } from 'commander';
import { connectOptions, define } from '../command.ts';
import { runEditor } from '../editor.ts';

export function addChatCommand(program: Command): void {
  define(program, 'chat', 'Open the terminal interface; plain `cas` does the same', ['cas chat', 'cas chat --new'])
    .option('-s, --session <session>', 'open this session')
    .option('--new', 'start a new session')
    .action(async (options: { session?: string; new?: boolean }, command: Command) => {
      const { runChat } = await import('@cas/tui');
      await runChat({ ...options, connection: connectOptions(command), connect, runEditor });
    });
}
