import type { Command } from 'commander';
import { starterFor } from '../authoring/files/starter.ts';
import { readText } from '../content/build/disk.ts';
import { print } from './output.ts';

export function addNew(program: Command): void {
  program
    .command('new')
    .description('print a starter scenario for a tool list')
    .requiredOption('--tools <file>', 'an MCP tools/list result, or OpenAI or Anthropic tools')
    .action(({ tools }: { tools: string }) => print(starterFor(readText(tools), tools).trimEnd()));
}
