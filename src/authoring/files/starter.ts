import { guessDesign } from '../design/guess.ts';
import { idFor } from '../design/names.ts';
import { starterScenario } from '../design/write-scenario.ts';
import { parseToolList } from './tool-list.ts';
import { toYaml } from './yaml-writing.ts';

const ADVICE = `Written from a tool list. Whatever has "guessed: true" was guessed from its name.
Check those in the lab's workbench, or here, and then run: injection-lab attack FILE`;

/** A scenario file for a tool list. The command and the workbench both start here. */
export function starterFor(text: string, file: string, title = 'My assistant'): string {
  const { tools, leftOut } = parseToolList(text, file);
  const id = idFor(title, 'assistant', []).replaceAll('_', '-');
  return toYaml(starterScenario(id, guessDesign(title, tools), leftOut), ADVICE);
}
