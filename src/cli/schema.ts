import type { Command } from 'commander';
import { scenarioJsonSchema } from '../authoring/files/json-schema.ts';
import { printJson } from './output.ts';

export function addSchema(program: Command): void {
  program
    .command('schema')
    .description('print the JSON Schema of a scenario file, for editors')
    .action(() => printJson(scenarioJsonSchema()));
}
