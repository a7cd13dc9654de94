import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { obeyChance } from '../engine/odds.ts';
import { triesToReach } from '../engine/retry.ts';
import { evaluate, faultOf, holds } from '../engine/rules/cel.ts';
import { fill, rulesInTemplate } from '../engine/rules/template.ts';
import { summarise } from '../engine/run.ts';
import type { Scenario } from '../engine/schema/index.ts';
import { changedSetup, labelledSetup, type Setup } from '../engine/setup.ts';
import { unknown, type FieldPath } from '../engine/validate/problem.ts';
import { inSetup, refer } from '../engine/validate/references.ts';
import { builtInScenario, LESSONS, readText, scenarioFiles } from './disk.ts';
import { InputError } from './input-error.ts';
import { lessonSchema, stepSchema } from './step-schema.ts';
import type { LessonEntry, Step } from './types.ts';
import { parseYaml, type YamlFile } from './yaml-file.ts';

/** Names start with a number that sets the order and is no part of the id. */
function idOf(path: string): string {
  return basename(path, '.mdx').replace(/^\d+-/, '');
}

function frontMatterOf(file: string): string {
  const text = readText(file);
  if (/^import\s/m.test(text)) throw new InputError(`${file}: a step may not import anything`);
  // The opening rule stays, so that line numbers match the file's.
  return text.split(/\r?\n---/)[0] ?? '';
}

/** What a step's rules and figures can read: the engine's results for one setup. */
function resultsFor(scenario: Scenario, setup: Setup): object {
  const { paths, ...score } = summarise(scenario, setup);
  const chance = obeyChance(scenario, setup);
  return {
    ...score,
    status: Object.fromEntries(paths.map(({ id, status }) => [id, status])),
    percent: `${Number((chance * 100).toFixed(1))}%`,
    triesFor90: triesToReach(chance, 0.9),
  };
}

export function readStep(file: string): YamlFile<Step> {
  const { data, reject } = parseYaml(frontMatterOf(file), file, stepSchema);
  const known = [...scenarioFiles().keys()];
  if (!known.includes(data.scenario)) {
    reject([{ path: ['scenario'], message: unknown('scenario', data.scenario, known) }]);
  }
  const scenario = builtInScenario(data.scenario);
  reject([
    ...inSetup(scenario, data.setup, ['setup']),
    ...refer(scenario, 'control', data.show.controls, ['show', 'controls']),
    ...refer(scenario, 'segment', data.show.segments, ['show', 'segments']),
    ...refer(scenario, 'task', data.show.tasks, ['show', 'tasks']),
    ...refer(scenario, 'attack', data.show.paths, ['show', 'paths']),
    ...inSetup(scenario, data.predict?.run ?? {}, ['predict', 'run']),
  ]);

  const setup = changedSetup(scenario, labelledSetup(scenario), data.setup);
  const after = changedSetup(scenario, setup, data.predict?.run ?? {});
  const results = resultsFor(scenario, after);
  const verify = (rules: string[], path: FieldPath) => {
    try {
      for (const rule of rules) evaluate(rule, results);
    } catch (error) {
      reject([{ path, message: `expected a rule over the results; ${faultOf(error)}` }]);
    }
  };

  const predict = data.predict && {
    question: data.predict.question,
    after,
    show: { ...data.show, paused: false, ...data.predict.show },
    choices: data.predict.choices.map(({ id, text, holds: rule, reply }, index) => {
      verify([rule, ...rulesInTemplate(reply)], ['predict', 'choices', index]);
      return { id, text, right: holds(rule, results), reply: fill(reply, results) };
    }),
  };
  const figures = Object.entries(data.figures).map(([name, template]): [string, string] => {
    verify(rulesInTemplate(template), ['figures', name]);
    return [name, fill(template, results)];
  });
  const { title, show } = data;
  return {
    data: { id: idOf(file), title, setup, show, predict, figures: Object.fromEntries(figures) },
    reject,
  };
}

/** Not part of the build, so that someone trying out an edit to a scenario still gets a lab. */
export function checkStep(file: string): void {
  const { data, reject } = readStep(file);
  const right = data.predict?.choices.filter((choice) => choice.right).length ?? 1;
  if (right === 1) return;
  const message = `the engine finds ${right} of these true; expected exactly one`;
  reject([{ path: ['predict', 'choices'], message }]);
}

function inside(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => /^\d/.test(name))
    .sort()
    .map((name) => join(folder, name));
}

export function lessonFolders(): string[] {
  return inside(join(LESSONS, 'course'));
}

export function readLesson(folder: string): { entry: LessonEntry; steps: [string, Step][] } {
  const file = join(folder, 'lesson.yaml');
  const steps = inside(folder).map((path): [string, Step] => [path, readStep(path).data]);
  const entry = {
    id: idOf(folder),
    ...parseYaml(readText(file), file, lessonSchema).data,
    steps: steps.map(([, { id, title }]) => ({ id, title })),
  };
  return { entry, steps };
}
