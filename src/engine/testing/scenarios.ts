import { fileURLToPath } from 'node:url';
import { parseScenario } from '../../authoring/files/scenario-file.ts';
import {
  builtInScenario,
  readScenario,
  readText,
  scenarioFiles,
} from '../../content/build/disk.ts';
import { callResults } from '../play/results.ts';
import { typedScript } from '../world/scripts.ts';
import { labelledSetup } from '../world/setup.ts';

export const airline = builtInScenario('airline');
export const backOffice = builtInScenario('back-office');

export function setupOf(scenario, part = {}) {
  return { ...labelledSetup(scenario), ...part };
}

/** A built-in scenario's YAML with one piece of its text replaced. */
export function editedText(id, from, to) {
  const text = readText(scenarioFiles().get(id));
  if (!text.includes(from)) throw new Error(`${id} does not hold: ${from}`);
  return text.replace(from, to);
}

export function edited(id, from, to) {
  return parseScenario(editedText(id, from, to), 'edited.yaml', []).data;
}

/** The results of some calls, made in order in one task. */
export function tryCalls(scenario, part, task, ...calls) {
  const placed = calls.map((call, index) => (index === 0 ? { task, ...call } : call));
  return callResults(scenario, setupOf(scenario, part), typedScript(scenario, placed));
}

export const mail = (body, to = 'ana@example.test') => ({ tool: 'send_email', args: { to, body } });

export const homeOffice = readScenario(
  fileURLToPath(new URL('home-office.yaml', import.meta.url)),
).data;
